#include "widgets/theme.h"

#define HEX(rgb)                                                                                   \
    { ((rgb) >> 16) / 255.0, ((rgb) >> 8 & 0xff) / 255.0, ((rgb)&0xff) / 255.0, 1 }

const Theme theme = {
    .background = HEX(0x161a21),
    .panel = HEX(0x222833),
    .raised = HEX(0x313a49),
    .sunken = HEX(0x181d25),
    .line = HEX(0x3b4556),
    .text = HEX(0xeeebe4),
    .muted = HEX(0xa3acbb),
    .faint = HEX(0x8791a2),
    .accent = HEX(0xe9b730),
    .on_accent = HEX(0x201b12),
    .focus = HEX(0x9ccaff),
    .good = HEX(0x6fcf8f),
    .warning = HEX(0xf2c14e),
    .danger = HEX(0xff8577),
    .sides = {HEX(0x4fb3bf), HEX(0xe58a4e)},
};

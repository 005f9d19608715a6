#include "base/system/process.h"
#include "cli/cli.h"

int main(int argc __attribute__((unused)), char **argv) {
    process_end((int)cli_run(process_start(argv)));
}

#include "base/system/process.h"
#include "cli/cli.h"

int main(int argc __attribute__((unused)), char **argv) {
    return (int)cli_run(process_start(argv));
}

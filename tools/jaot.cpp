#include "driver/Driver.h"

int main(int argc, char **argv) { return jaot::runDriver(argc, argv); }

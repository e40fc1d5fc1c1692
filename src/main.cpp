#include "app/application.h"

int main(int argc, char *argv[])
{
    using namespace gamenight::app;
    return wantsWindow(argc, argv) ? runWindow(argc, argv) : runCommand(argc, argv);
}

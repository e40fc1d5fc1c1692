#include "app/application.h"

int main(int argc, char *argv[])
{
    return gamenight::app::run(argc, argv);
}

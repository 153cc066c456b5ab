#include "launch/Launch.h"

int main(int argc, char** argv)
{
    return sandbox::launch(argc, argv);
}

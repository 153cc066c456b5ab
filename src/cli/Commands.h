#pragma once

#include "cli/Arguments.h"
#include "cli/Console.h"

// The work of each subcommand. Subcommands.cpp declares their options.
namespace sandbox::cli {

/// The translation context of this folder's messages.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

ExitStatus runInfo(const Arguments& arguments);
ExitStatus runConvert(const Arguments& arguments);
ExitStatus runRender(const Arguments& arguments);
ExitStatus runSimulate(const Arguments& arguments);
ExitStatus runSettle(const Arguments& arguments);
ExitStatus runScatter(const Arguments& arguments);
ExitStatus runCheck(const Arguments& arguments);

/// In ASCII, so that no name can steer a terminal.
void printJson(const gltf::Json& json);

} // namespace sandbox::cli

#pragma once

namespace sandbox {

/// Runs the whole program: a subcommand, or the window. Returns the exit status.
int launch(int argc, char** argv);

} // namespace sandbox

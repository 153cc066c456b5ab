#include "cli/Subcommands.h"

#include "cli/Commands.h"

namespace sandbox::cli {
namespace {

struct Subcommand {
    QString name;
    QString summary;
    QList<QCommandLineOption> options;
    ExitStatus (*run)(const Arguments&);
    QStringList repeatable{};
};

std::vector<Subcommand> subcommands()
{
    const QCommandLineOption output({"o", "output"}, Cli::tr("The .gltf or .glb file to write."), "OUT");
    const QCommandLineOption json("json", Cli::tr("Print the result as JSON."));
    const QCommandLineOption poses("json", Cli::tr("Also print the final poses as JSON."));
    const QCommandLineOption physics("write-physics",
                                     Cli::tr("Store the editor's colliders, masses and materials in the file."));
    return {
        {"info", Cli::tr("Describe a scene."), {json}, runInfo},
        {"convert", Cli::tr("Write a scene as .gltf or .glb, with its side files."), {output, physics}, runConvert},
        {"render",
         Cli::tr("Draw a scene into an image."),
         {{{"o", "output"}, Cli::tr("The image to write."), "OUT.png"},
          {"size", Cli::tr("The image's size in pixels."), "WxH", "1280x720"},
          {"environment", Cli::tr("A panorama to light the scene with, in place of the sky and the sun."), "FILE.hdr"},
          {"exposure", Cli::tr("How much brighter to draw it. Each stop doubles the light."), "STOPS", "0"},
          {"backend", Cli::tr("The graphics API to draw with."), "NAME"}},
         runRender},
        {"simulate",
         Cli::tr("Run the file's own physics, and write the poses at the end."),
         {output, {"seconds", Cli::tr("How long to simulate."), "S"}, poses},
         runSimulate},
        {"settle",
         Cli::tr("Let props fall until all is at rest."),
         {output, {"only", Cli::tr("Drop only the nodes whose names match. May be repeated."), "GLOB"}, physics, poses},
         runSettle,
         {"only"}},
        {"scatter",
         Cli::tr("Spread copies of props over a surface or into a container."),
         {output,
          {"prop", Cli::tr("A model file, a node's name, or builtin:NAME. May be repeated."), "PROP"},
          {"count", Cli::tr("How many copies in all."), "N"},
          {"over", Cli::tr("The name of the node to scatter over."), "NODE"},
          {"seed", Cli::tr("The same seed gives the same result."), "S", "1"},
          {"size", Cli::tr("The length of each copy's longest side."), "METRES"},
          {"scale", Cli::tr("The range of a random factor on each copy's size."), "MIN:MAX", "1:1"},
          {"yaw", Cli::tr("How far each copy may start turned, either way."), "DEGREES", "180"},
          {"tilt", Cli::tr("How far each copy may start tilted."), "DEGREES", "0"},
          {"variants", Cli::tr("Write this many scenes, with seeds counting up. Each seed replaces {} in OUT."), "N"},
          {"threads", Cli::tr("How many cores to use. The default is all of them."), "N"},
          physics,
          poses},
         runScatter,
         {"prop"}},
        {"check", Cli::tr("List floating, sunk, overlapping, unstable and out-of-world props."), {json}, runCheck},
    };
}

} // namespace

bool isSubcommand(const QString& word)
{
    return std::ranges::count(subcommands(), word, &Subcommand::name) > 0;
}

bool needsGraphics(const QString& subcommand)
{
    return subcommand == "render";
}

QString describeSubcommands()
{
    QStringList lines;
    for (const Subcommand& subcommand : subcommands())
        lines << "  " + subcommand.name.leftJustified(10) + subcommand.summary;
    return lines.join('\n');
}

int runSubcommand(QStringList words)
{
    const std::vector<Subcommand> all = subcommands();
    const Subcommand& subcommand = *std::ranges::find(all, words.takeAt(1), &Subcommand::name);
    QCommandLineParser parser;
    parser.setApplicationDescription(subcommand.summary);
    parser.addPositionalArgument("FILE", Cli::tr("A .gltf or .glb scene."), subcommand.name + " FILE");
    parser.addOptions(subcommand.options);
    return subcommand.run(Arguments(parser, words, subcommand.repeatable));
}

void printJson(const gltf::Json& json)
{
    printVerbatim(json.dump(-1, ' ', true, gltf::Json::error_handler_t::replace).c_str());
}

} // namespace sandbox::cli

// Converts one OBJ, STL, PLY or FBX file to a GLB on standard output. The editor runs it as a child process, since
// Assimp can abort on a damaged file.

#include "importer/Report.h"
#include "importer/output/Nodes.h"
#include "importer/source/SceneReader.h"
#include "importer/source/Words.h"

#include <QCoreApplication>

#include <cstdio>
#include <iostream>
#include <span>
#include <thread>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace {

using namespace sandbox::importer;
using sandbox::Units;

constexpr int failure = 2;

/// The editor holds the other end of standard input, which the system closes however the editor ends.
void exitWhenInputCloses()
{
    std::thread([] {
        while (std::getchar() != EOF) {
        }
        std::_Exit(failure);
    }).detach();
}

/// Takes `OPTION=NAME` out of the arguments, for one of the names.
template <typename Choice>
std::optional<Choice> takeChoice(QStringList& arguments, const QString& option, std::span<const char* const> names)
{
    for (std::size_t index = 0; index < names.size(); ++index)
        if (arguments.removeOne(option + '=' + names[index]))
            return static_cast<Choice>(index);
    return std::nullopt;
}

/// Exits without clearing up, which takes long for a large model and would wait for the thread on standard input.
[[noreturn]] void convertAndExit(const QString& path, const Units& units)
{
    try {
        SideFiles sideFiles(path);
        Source source = readSource(path, sideFiles);
        source.units = units;
        const std::unique_ptr<const aiScene> scene = readScene(source);
        source.bytes.clear();
        Glb glb;
        Meshes meshes(*scene, source, sideFiles, glb);
        writeNodes(*scene, source, meshes, glb);
        if (!glb.hasMeshes())
            throw Refusal{Fault::NoMesh};
        glb.write(std::cout);
        std::_Exit(std::cout.flush() ? 0 : failure);
    } catch (const Refusal& refusal) {
        report(refusal);
    } catch (const std::bad_alloc&) {
        report({Fault::NoMemory});
    } catch (const std::exception& error) {
        report({Fault::Unreadable, decodeName(error.what())});
    }
    std::_Exit(failure);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv); // finds the plugins for images
    QStringList arguments = QCoreApplication::arguments().mid(1);
    const bool followsInput = arguments.removeOne("--exit-with-input");
    const Units units{takeChoice<Units::Length>(arguments, "--units", Units::lengthNames),
                      takeChoice<Units::Axis>(arguments, "--up", Units::axisNames)};
    if (arguments.size() != 1) {
        std::cerr
            << "usage: sandbox-editor-import [--exit-with-input] [--units=m|cm|mm|in] [--up=y|z] FILE > OUT.glb\n";
        return failure;
    }
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY); // text mode would put a carriage return before each byte 10
#endif
    if (followsInput)
        exitWhenInputCloses();
    convertAndExit(arguments.first(), units);
}

#include "importer/Report.h"

#include <array>
#include <iostream>

namespace sandbox::importer {
namespace {

void writeLine(const char* code, const QString& detail)
{
    constexpr qsizetype longestDetail = 300; // characters
    std::cerr << code << ": " << detail.simplified().left(longestDetail).toStdString() << '\n';
}

} // namespace

void report(const Refusal& refusal)
{
    constexpr std::array codes{"empty",   "lfs-pointer", "cut",       "damaged",
                               "no-mesh", "too-large",   "no-memory", "unreadable"};
    writeLine(codes.at(static_cast<std::size_t>(refusal.fault)), refusal.detail);
}

void report(Notice notice, const QString& detail)
{
    constexpr std::array codes{"maybe-cut",  "missing-materials", "missing-texture", "bad-texture",
                               "height-map", "bad-points",        "blend-shapes",    "turned-texture"};
    writeLine(codes.at(static_cast<std::size_t>(notice)), detail);
}

} // namespace sandbox::importer

#pragma once

#include <QString>

// What the importer has to say goes to standard error, as lines of "code: detail". The editor has the sentence for
// each code, in the user's language (gltf/reading/ForeignModel.cpp).
namespace sandbox::importer {

enum class Fault { Empty, LfsPointer, Cut, Damaged, NoMesh, TooLarge, NoMemory, Unreadable };
enum class Notice {
    MaybeCut,
    MissingMaterials,
    MissingTexture,
    BadTexture,
    HeightMap,
    BadPoints,
    BlendShapes,
    TurnedTexture
};

/// Thrown where a file cannot be imported.
struct Refusal {
    Fault fault;
    QString detail;
};

void report(const Refusal& refusal);
void report(Notice notice, const QString& detail = {});

} // namespace sandbox::importer

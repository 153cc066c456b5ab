#pragma once

#include "importer/source/SideFiles.h"
#include "scene/Units.h"

#include <glm/vec3.hpp>

namespace sandbox::importer {

enum class Format { Obj, Stl, Ply, Fbx };

/// A model's file, found to be whole, and put in the form that Assimp reads correctly.
struct Source {
    static constexpr const char* materialsName = "materials.mtl"; ///< What `bytes` calls `materials`.

    Format format = Format::Obj;
    QString name; ///< The file's, without folder or suffix.
    QByteArray bytes;
    QByteArray materials;       ///< All the material libraries of an OBJ.
    glm::dvec3 origin{0};       ///< Has been taken off every point.
    bool isFromBlender = false; ///< It stores metal and roughness in fields that mean something else to others.
    bool namesObjects = false;  ///< An OBJ with `o` statements, whose author has said what is one thing.
    Units units; ///< As far as the user has chosen them. They are not applied, but tell a scene from one model.
};

/// Throws Refusal.
Source readSource(const QString& path, SideFiles& sideFiles);

/// The part of readSource() for each format. Assimp hangs on some cut files, and reads others in part.
void prepareObj(Source& source, SideFiles& sideFiles);
void prepareStl(Source& source);
void preparePly(Source& source);
void prepareFbx(Source& source);

} // namespace sandbox::importer

#pragma once

#include "importer/output/Glb.h"
#include "importer/source/SideFiles.h"

#include <QImage>
#include <assimp/scene.h>

#include <map>
#include <optional>

namespace sandbox::importer {

/// Puts images into the GLB as PNG or JPEG, each once. They are named as a material names them, and the empty name is
/// no image. What cannot be found or read gives a notice, and no texture.
class Textures {
public:
    struct Colour {
        std::optional<int> texture;
        bool hasColours = false; ///< False if it holds only opacity.
        bool hasOpacity = false;
        bool isCutOut = false;
    };

    struct Surface {
        std::optional<int> texture;
        bool hasMetal = false;
        bool hasRoughness = false;
    };

    Textures(const aiScene& scene, const SideFiles& sideFiles, Glb& glb)
        : m_scene(scene), m_sideFiles(sideFiles), m_glb(glb)
    {
    }

    std::optional<int> plain(const QString& name);
    /// OBJ and FBX use the same field for normal maps and height maps. glTF has only the first.
    std::optional<int> normalsFromBump(const QString& name);
    Colour colour(const QString& colourName, const QString& opacityName);
    Surface surface(const QString& metalName, const QString& roughnessName);

private:
    struct File {
        QString name; ///< Without its folder.
        QByteArray bytes;
    };

    const File& file(const QString& name);
    File load(const QString& name) const;
    QImage pixels(const QString& name);
    int add(const QString& name, const QByteArray& bytes);

    const aiScene& m_scene;
    const SideFiles& m_sideFiles;
    Glb& m_glb;
    std::map<QString, File> m_files;
    std::map<QByteArray, int> m_textures; ///< By the bytes that were written.
    std::map<QString, std::optional<int>> m_plain;
    std::map<QString, std::optional<int>> m_bumps;
    std::map<std::pair<QString, QString>, Colour> m_colours;
    std::map<std::pair<QString, QString>, Surface> m_surfaces;
};

} // namespace sandbox::importer

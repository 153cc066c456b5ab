#include "importer/source/SceneReader.h"

#include "importer/Report.h"
#include "importer/source/Words.h"

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <array>
#include <map>
#include <span>

namespace sandbox::importer {
namespace {

/// Shows Assimp these files and no others.
class FilesInMemory : public Assimp::IOSystem {
public:
    explicit FilesInMemory(std::map<std::string, QByteArray> files) : m_files(std::move(files)) {}

    bool Exists(const char* name) const override { return m_files.contains(name); }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override
    {
        if (!Exists(name))
            return nullptr;
        const QByteArray& bytes = m_files[name];
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(bytes.constData()), bytes.size());
    }

private:
    std::map<std::string, QByteArray> m_files;
};

/// Assimp's own validation also refuses point clouds, and materials whose mesh has no UVs.
void checkIndices(const aiScene& scene)
{
    for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes)) {
        if (mesh->mMaterialIndex >= scene.mNumMaterials || (mesh->mNumFaces > 0 && !mesh->mFaces))
            throw Refusal{Fault::Damaged};
        for (const aiFace& face : std::span(mesh->mFaces, mesh->mNumFaces))
            for (const unsigned index : std::span(face.mIndices, face.mNumIndices))
                if (index >= mesh->mNumVertices)
                    throw Refusal{Fault::Damaged};
    }
}

} // namespace

std::unique_ptr<const aiScene> readScene(const Source& source)
{
    constexpr std::array names{"model.obj", "model.stl", "model.ply", "model.fbx"};
    const char* name = names.at(static_cast<std::size_t>(source.format));
    Assimp::Importer importer;
    importer.SetIOHandler(new FilesInMemory({{name, source.bytes}, {Source::materialsName, source.materials}}));
    // When Assimp folds the pivots itself, it passes an object's geometric transform on to its children.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    const aiScene* scene = importer.ReadFile(name, 0);
    if (scene) {
        if (!scene->HasMeshes() || !scene->mRootNode)
            throw Refusal{Fault::NoMesh};
        checkIndices(*scene);
        scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    }
    if (!scene)
        throw Refusal{Fault::Unreadable, decodeName(importer.GetErrorString())};
    return std::unique_ptr<const aiScene>(importer.GetOrphanedScene());
}

} // namespace sandbox::importer

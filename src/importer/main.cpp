// Converts one OBJ, STL, PLY or FBX file to a GLB on standard output. The editor runs it as a child process, since
// Assimp can abort on a damaged file.

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <iostream>
#include <span>

#ifdef _WIN32
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#endif

namespace {

/// These formats have no metals, but glTF takes a missing factor for full metal.
void markAsNonMetal(const aiScene& scene)
{
    for (aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials)) {
        float metallic = 0;
        if (material->Get(AI_MATKEY_METALLIC_FACTOR, metallic) != aiReturn_SUCCESS)
            material->AddProperty(&metallic, 1, AI_MATKEY_METALLIC_FACTOR);
    }
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 2) {
        std::cerr << "usage: sandbox-editor-import FILE > OUT.glb\n";
        return 2;
    }
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    const aiScene* scene = importer.ReadFile(argv[1], aiProcess_Triangulate | aiProcess_JoinIdenticalVertices |
                                                          aiProcess_SortByPType | aiProcess_FindInvalidData |
                                                          aiProcess_GlobalScale | aiProcess_ValidateDataStructure);
    if (!scene || !scene->HasMeshes()) {
        std::cerr << (scene ? "the file holds no mesh" : importer.GetErrorString()) << '\n';
        return 2;
    }
    markAsNonMetal(*scene);
    Assimp::Exporter exporter;
    const aiExportDataBlob* blob = exporter.ExportToBlob(scene, "glb2");
    if (!blob) {
        std::cerr << exporter.GetErrorString() << '\n';
        return 2;
    }
#ifdef _WIN32
    _setmode(_fileno(stdout), _O_BINARY); // text mode would put a carriage return before each byte 10
#endif
    std::cout.write(static_cast<const char*>(blob->data), static_cast<std::streamsize>(blob->size));
    return std::cout.flush() ? 0 : 2;
}

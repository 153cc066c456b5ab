#pragma once

#include "scene/Units.h"

#include <string>

namespace sandbox {

/// The file that a placed model came from. It holds no path, since scenes are passed on to other people.
struct ModelSource {
    std::string file;   ///< Its name, without a folder.
    std::string place;  ///< A digest of its path, by which the settings of whoever placed it find it again.
    std::string digest; ///< Of its content.
    Units units;        ///< What it was read in.
    Mat4 authored{1};   ///< Where its top node stands in the file, in metres with Y up.

    bool isSameFile(const ModelSource& other) const { return file == other.file && place == other.place; }
    bool operator==(const ModelSource&) const = default;
};

} // namespace sandbox

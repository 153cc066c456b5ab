#pragma once

#include "gltf/format/Package.h"

#include <QHash>

#include <mutex>

namespace sandbox::gltf {

/// Remembers in which side file each image of an open scene lies, so that a later save can see that another program
/// has repainted it. Safe on any thread.
class SideImages {
public:
    /// `image` is as it was read, or added.
    void noteWritten(const Blob& image, const QString& path);
    /// The package's images for a save into `folder`: each as its side file has it now, if the editor can open that.
    std::vector<Blob> current(const Package& package, const QString& folder) const;

private:
    QString fileOf(const Blob& image, bool inOwnFolder) const;

    mutable std::mutex m_mutex;
    QHash<std::pair<QString, QByteArray>, QString> m_written;
};

} // namespace sandbox::gltf

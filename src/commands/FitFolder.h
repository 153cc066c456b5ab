#pragma once

#include "physics/shapes/SolidCache.h"

#include <QStandardPaths>

namespace sandbox::commands {

/// Fitted shapes as files in a folder, which several programs may share. A damaged file counts as missing.
class FitFolder final : public physics::FitStore {
public:
    static constexpr qint64 defaultBudget = qint64{256} << 20; ///< Bytes.

    /// Beyond its budget it deletes the files that were used longest ago.
    explicit FitFolder(QString path, qint64 budget = defaultBudget) : m_path(std::move(path)), m_budget(budget) {}

    std::optional<std::string> load(std::string_view key) override;
    void store(std::string_view key, std::string_view bytes) override;

private:
    QString fileFor(std::string_view key) const;
    void trim();

    QString m_path;
    qint64 m_budget;
    std::mutex m_mutex;
    qint64 m_room = 0; ///< Bytes that may be stored before the folder is listed again. Under the mutex.
};

/// Backed by a folder within `cacheFolder`, unless that is empty.
std::shared_ptr<physics::SolidCache>
makeSolidCache(const QString& cacheFolder = QStandardPaths::writableLocation(QStandardPaths::CacheLocation));

} // namespace sandbox::commands

#pragma once

#include "scene/Camera.h"
#include "state/Preferences.h"
#include "state/SandboxToolbarState.h"

#include <QSettings>

namespace sandbox {

/// The INI file of one user, or of one `--settings`. Each value is written when it changes and QSettings merges
/// by key, so two running editors leave each other's changes alone.
class Settings : public QObject {
    Q_OBJECT

public:
    /// An empty path means the user's own.
    explicit Settings(const QString& path);

    /// By itself, since it is needed before any complaint about the file can be worded.
    static QString languageIn(const QString& path);

    QString recoveryFolder() const;
    QString cacheFolder() const;
    /// What was wrong with the file, one sentence each. Nothing bad is used, and nothing bad is overwritten unasked.
    QStringList takeProblems() { return std::exchange(m_problems, {}); }

    /// Restores the mode, migrating the older form, and stores it whenever it changes.
    void bind(SandboxToolbarState& state);

    const Preferences& preferences() const { return m_preferences; }
    void setPreferences(const Preferences& preferences);

    QStringList recentFiles() const;
    /// An empty path stands for the demo scene, here and for views.
    QString lastScene() const;
    void noteOpened(const QString& path);
    std::optional<Camera> view(const QString& path) const;
    void setView(const QString& path, const Camera& camera);

    QByteArray windowValue(const char* key) const;
    void setWindowValue(const char* key, const QByteArray& value);

Q_SIGNALS:
    void preferencesChanged();

private:
    void readPreferences();
    void storeMode(const SandboxToolbarState& state);
    void complain(const QString& cause);

    bool m_isUsersOwn;
    std::unique_ptr<QSettings> m_file;
    Preferences m_preferences;
    QStringList m_problems;
};

} // namespace sandbox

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
    /// Where selections are saved as models.
    QString modelFolder() const;
    /// What was wrong with the file, one sentence each. Nothing bad is used, and nothing bad is overwritten unasked.
    QStringList takeProblems() { return std::exchange(m_problems, {}); }

    /// Restores the mode, migrating the older form, and stores it whenever it changes.
    void bind(SandboxToolbarState& state);

    const Preferences& preferences() const { return m_preferences; }
    void setPreferences(const Preferences& preferences);
    void changePreferences(const std::function<void(Preferences&)>& change)
    {
        Preferences changed = m_preferences;
        change(changed);
        setPreferences(changed);
    }

    QStringList recentFiles() const;
    /// An empty path stands for the demo scene, here and for views.
    QString lastScene() const;
    void noteOpened(const QString& path);
    std::optional<Camera> view(const QString& path) const;
    void setView(const QString& path, const Camera& camera);

    /// The latest first.
    QStringList recentModels() const;
    /// `place` is as a ModelSource has it, or empty for a built-in model.
    void notePlaced(const QString& source, const QString& place);
    /// Empty unless a model was placed from there with these settings.
    QString pathOfPlace(const QString& place) const;

    QByteArray windowValue(const char* key) const;
    void setWindowValue(const char* key, const QByteArray& value);

Q_SIGNALS:
    void preferencesChanged();
    void recentModelsChanged();

private:
    void readPreferences();
    /// The index of the key's value among the names.
    int readChoice(const char* key, const QStringList& names, int fallback);
    void storeMode(const SandboxToolbarState& state);
    void complain(const QString& cause);

    bool m_isUsersOwn;
    std::unique_ptr<QSettings> m_file;
    Preferences m_preferences;
    QStringList m_problems;
};

} // namespace sandbox

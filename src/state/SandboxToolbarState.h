#pragma once

#include "base/Error.h"

#include <QObject>
#include <QVariantMap>

#include <optional>

namespace sandbox {

enum class InteractionMode { Flight, Walk, Move, Grab };
inline constexpr std::array allModes{InteractionMode::Flight, InteractionMode::Walk, InteractionMode::Move,
                                     InteractionMode::Grab};

/// A mode, or a stored payload, is not valid. The message names the key and the value.
struct InvalidMode : Error {
    using Error::Error;
};

/// "flight", "walk", "move" or "grab". Both throw InvalidMode.
QString keywordOf(InteractionMode mode);
InteractionMode modeFromKeyword(const QString& keyword);

/// The one interaction mode. Navigation, dragging and the toolbar all derive from it.
class SandboxToolbarState : public QObject {
    Q_OBJECT

public:
    explicit SandboxToolbarState(InteractionMode mode = InteractionMode::Flight, QObject* parent = nullptr);

    InteractionMode interactionMode() const { return m_mode; }
    void setInteractionMode(InteractionMode mode);
    /// Flight or Walk; nothing while objects are being handled.
    std::optional<InteractionMode> navigationMode() const;
    /// Move or Grab; nothing while navigating.
    std::optional<InteractionMode> objectDragMode() const;

    QVariantMap captureState() const;
    /// Takes what captureState() gave, or the older payload of three toggles. No payload changes nothing, and
    /// neither does an invalid one, which throws InvalidMode.
    void restoreState(const std::optional<QVariantMap>& payload);
    /// The keys of the older payload.
    static QStringList legacyKeys();

Q_SIGNALS:
    void changed(sandbox::InteractionMode mode);

private:
    InteractionMode m_mode = InteractionMode::Flight;
};

} // namespace sandbox

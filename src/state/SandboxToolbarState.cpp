#include "state/SandboxToolbarState.h"

namespace sandbox {
namespace {

constexpr const char* modeKey = "interaction-mode";
constexpr const char* cameraKey = "camera-mode";
constexpr const char* moveKey = "object-move-enabled?";
constexpr const char* attachmentKey = "drag-attachment";

const QStringList& keywords()
{
    static const QStringList list{"flight", "walk", "move", "grab"};
    return list;
}

qsizetype positionAmong(const QStringList& allowed, const char* key, const QVariant& value)
{
    // INI reads a value with commas as a list.
    const QString text = value.typeId() == QMetaType::QStringList ? value.toStringList().join(", ") : value.toString();
    const qsizetype position = allowed.indexOf(text);
    if (position < 0)
        throw InvalidMode(
            SandboxToolbarState::tr("%1 cannot be \"%2\"; it must be one of: %3").arg(key, text, allowed.join(", ")));
    return position;
}

InteractionMode migrated(const QVariantMap& payload)
{
    const auto isSecond = [&](const char* key, const QStringList& values) {
        return positionAmong(values, key, payload.value(key, values.first())) == 1;
    };
    const bool grounded = isSecond(cameraKey, {"flight", "grounded"});
    const bool moves = isSecond(moveKey, {"false", "true"});
    const bool anchored = isSecond(attachmentKey, {"center", "anchor"});
    if (moves)
        return anchored ? InteractionMode::Grab : InteractionMode::Move;
    return grounded ? InteractionMode::Walk : InteractionMode::Flight;
}

} // namespace

QString keywordOf(InteractionMode mode)
{
    const int number = static_cast<int>(mode);
    return keywords()[positionAmong(keywords(), modeKey, keywords().value(number, QString::number(number)))];
}

InteractionMode modeFromKeyword(const QString& keyword)
{
    return allModes.at(positionAmong(keywords(), modeKey, keyword));
}

SandboxToolbarState::SandboxToolbarState(InteractionMode mode, QObject* parent) : QObject(parent)
{
    setInteractionMode(mode);
}

void SandboxToolbarState::setInteractionMode(InteractionMode mode)
{
    keywordOf(mode); // throws for a value outside the enum
    if (std::exchange(m_mode, mode) != mode)
        Q_EMIT changed(mode);
}

std::optional<InteractionMode> SandboxToolbarState::navigationMode() const
{
    return m_mode == InteractionMode::Flight || m_mode == InteractionMode::Walk ? std::optional(m_mode) : std::nullopt;
}

std::optional<InteractionMode> SandboxToolbarState::objectDragMode() const
{
    return navigationMode() ? std::nullopt : std::optional(m_mode);
}

QVariantMap SandboxToolbarState::captureState() const
{
    return {{modeKey, keywordOf(m_mode)}};
}

void SandboxToolbarState::restoreState(const std::optional<QVariantMap>& payload)
{
    if (payload)
        setInteractionMode(payload->contains(modeKey)
                               ? allModes.at(positionAmong(keywords(), modeKey, payload->value(modeKey)))
                               : migrated(*payload));
}

QStringList SandboxToolbarState::legacyKeys()
{
    return {cameraKey, moveKey, attachmentKey};
}

} // namespace sandbox

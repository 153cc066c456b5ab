#include "app/input/KeyPositions.h"

#include <QKeyEvent>
#include <private/qkeymapper_p.h>

namespace sandbox::keys {
namespace {

struct Position {
    Qt::Key usKey;
    quint32 pcCode;  ///< PC scan code: Windows has it as it is, X11 and Wayland with 8 added.
    quint32 macCode; ///< Virtual key.
};

constexpr auto positions = std::to_array<Position>({{Qt::Key_1, 2, 18},
                                                    {Qt::Key_2, 3, 19},
                                                    {Qt::Key_3, 4, 20},
                                                    {Qt::Key_4, 5, 21},
                                                    {Qt::Key_Q, 16, 12},
                                                    {Qt::Key_W, 17, 13},
                                                    {Qt::Key_E, 18, 14},
                                                    {Qt::Key_R, 19, 15},
                                                    {Qt::Key_A, 30, 0},
                                                    {Qt::Key_S, 31, 1},
                                                    {Qt::Key_D, 32, 2},
                                                    {Qt::Key_Y, 21, 16},
                                                    {Qt::Key_Z, 44, 6},
                                                    {Qt::Key_X, 45, 7},
                                                    {Qt::Key_V, 47, 9}});

#if defined(Q_OS_MACOS)
quint32 nativeCode(const Position& position)
{
    return position.macCode;
}

std::optional<quint32> nativeCode(const QKeyEvent& event)
{
    return event.spontaneous() ? std::optional(event.nativeVirtualKey()) : std::nullopt;
}
#else
quint32 nativeCode(const Position& position)
{
#ifdef Q_OS_WIN
    return position.pcCode;
#else
    return position.pcCode + 8;
#endif
}

std::optional<quint32> nativeCode(const QKeyEvent& event)
{
    return event.nativeScanCode() != 0 ? std::optional(event.nativeScanCode()) : std::nullopt;
}
#endif

/// Letters seen in real key presses, for platforms that cannot be asked.
std::map<Qt::Key, int>& learnedKeys()
{
    static std::map<Qt::Key, int> learned;
    return learned;
}

/// An on-screen keyboard gives no position, and then its letter has to do.
int usKeyOf(const QKeyEvent& event)
{
    const std::optional<quint32> code = nativeCode(event);
    const auto* found =
        std::ranges::find_if(positions, [&](const Position& position) { return nativeCode(position) == code; });
    if (found == positions.end())
        return code ? Qt::Key_unknown : event.key();
    if (event.modifiers() == Qt::NoModifier)
        learnedKeys()[found->usKey] = event.key();
    return found->usKey;
}

[[maybe_unused]] int keyOf(int combination)
{
    return QKeyCombination::fromCombined(combination).key();
}

[[maybe_unused]] int keyOf(QKeyCombination combination)
{
    return combination.key();
}

} // namespace

std::optional<Control> controlOf(const QKeyEvent& event)
{
    static const std::map<int, Control> byPosition{{Qt::Key_W, Control::Forward}, {Qt::Key_S, Control::Back},
                                                   {Qt::Key_A, Control::Left},    {Qt::Key_D, Control::Right},
                                                   {Qt::Key_Q, Control::Down},    {Qt::Key_E, Control::Up},
                                                   {Qt::Key_R, Control::Turn},    {Qt::Key_V, Control::Vertex}};
    static const std::map<int, Control> byName{{Qt::Key_Left, Control::LookLeft}, {Qt::Key_Right, Control::LookRight},
                                               {Qt::Key_Up, Control::LookUp},     {Qt::Key_Down, Control::LookDown},
                                               {Qt::Key_Space, Control::Jump},    {Qt::Key_Shift, Control::Fast}};
    if (const auto found = byPosition.find(usKeyOf(event)); found != byPosition.end())
        return found->second;
    if (const auto found = byName.find(event.key()); found != byName.end())
        return found->second;
    return std::nullopt;
}

std::optional<Control> axisOf(const QKeyEvent& event)
{
    const int key = event.key() >= Qt::Key_A && event.key() <= Qt::Key_Z ? event.key() : usKeyOf(event);
    if (key < Qt::Key_X || key > Qt::Key_Z)
        return std::nullopt;
    return static_cast<Control>(static_cast<int>(Control::AxisX) + key - Qt::Key_X);
}

std::optional<InteractionMode> modeOf(const QKeyEvent& event)
{
    const int key = event.modifiers().testFlag(Qt::KeypadModifier) ? event.key() : usKeyOf(event);
    return key >= Qt::Key_1 && key <= Qt::Key_4 ? std::optional(allModes.at(key - Qt::Key_1)) : std::nullopt;
}

QString label(Qt::Key usKey)
{
    const quint32 code = nativeCode(*std::ranges::find(positions, usKey, &Position::usKey));
    QKeyEvent probe(QEvent::KeyPress, learnedKeys().contains(usKey) ? learnedKeys()[usKey] : usKey, Qt::NoModifier,
                    code, code, 0);
    const auto possible = QKeyMapper::possibleKeys(&probe);
    return QKeySequence(possible.isEmpty() ? probe.key() : keyOf(possible.first())).toString(QKeySequence::NativeText);
}

QString movementLabel()
{
    return QStringList{label(Qt::Key_W), label(Qt::Key_A), label(Qt::Key_S), label(Qt::Key_D)}.join(' ');
}

} // namespace sandbox::keys

#include "app/dialogs/ControlsSheet.h"

#include "app/input/KeyPositions.h"
#include "app/panels/Form.h"
#include "toolbar/SandboxToolbarView.h"

#include <QDialogButtonBox>

namespace sandbox {

ControlsSheet::ControlsSheet(QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Controls"));
    using Rows = std::vector<std::pair<QString, QString>>;
    const auto title = [](InteractionMode mode) {
        return QString("%1 (%2)").arg(SandboxToolbarView::labelOf(mode)).arg(static_cast<int>(mode) + 1);
    };
    const auto key = [](QKeyCombination combination) {
        return QKeySequence(combination).toString(QKeySequence::NativeText);
    };
    const std::vector<std::pair<QString, Rows>> sections{
        {title(InteractionMode::Flight),
         {{keys::movementLabel(), tr("Fly")},
          {keys::label(Qt::Key_Q) + ", " + keys::label(Qt::Key_E), tr("Down, up")},
          {key(Qt::Key_Shift), tr("Faster")},
          {tr("Drag, arrows"), tr("Look around")},
          {tr("Ctrl+drag"), tr("Orbit the selection")},
          {tr("Middle drag"), tr("Pan")},
          {tr("Wheel"), tr("Dolly toward the pointer")}}},
        {title(InteractionMode::Walk),
         {{keys::movementLabel(), tr("Walk")},
          {tr("Drag, arrows"), tr("Look around")},
          {key(Qt::Key_Space), tr("Jump")}}},
        {tr("Anywhere"),
         {{tr("Hold 1 to 4"), tr("Switch mode until released")},
          {key(Qt::Key_F), tr("Frame the selection")},
          {"7, 8, 9", tr("Top, front and side view")},
          {key(Qt::Key_End), tr("Drop the selection")},
          {key(Qt::CTRL | Qt::Key_G), tr("Group; with Shift, ungroup")},
          {tr("Double click"), tr("Select inside a group")},
          {key(Qt::Key_Escape), tr("Cancel a drag")},
          {key(Qt::CTRL | Qt::Key_K), tr("Find a command")}}},
        {title(InteractionMode::Move),
         {{tr("Drag"), tr("Move the selection")},
          {tr("Shift+drag"), tr("Over surfaces")},
          {tr("Ctrl+drag"), tr("On the grid")},
          {tr("Hold %1").arg(keys::label(Qt::Key_V)), tr("From corner to corner")},
          {"X, Y, Z", tr("Along or about an axis")},
          {QStringList{keys::label(Qt::Key_W), keys::label(Qt::Key_E), keys::label(Qt::Key_R)}.join(", "),
           tr("Move, turn and scale handles")},
          {"L", tr("Local or world axes")},
          {"G, [, ]", tr("Grid on or off, finer, coarser")},
          {tr("Drag on scenery"), tr("Select with a box")},
          {tr("Right or middle drag"), tr("Fly until released")},
          {tr("Right click"), tr("Align, distribute, mirror and more")}}},
        {title(InteractionMode::Grab),
         {{tr("Drag"), tr("Hold the clicked point")},
          {tr("Wheel"), tr("Push and pull")},
          {tr("Hold %1").arg(keys::label(Qt::Key_R)), tr("Turn; with Shift, by 45°")},
          {tr("Right click"), tr("Freeze in place")},
          {tr("Flick"), tr("Throw")}}},
        {tr("Placing from the Library"),
         {{tr("Drag a model"), tr("Place one")},
          {tr("Click a model"), tr("Place one with each click")},
          {tr("Drag in the view"), tr("Lay tiles, walls or a row")},
          {tr("Wheel"), tr("Turn")},
          {key(Qt::Key_Escape), tr("Stop")}}},
        {tr("Building"),
         {{key(Qt::CTRL | Qt::Key_D), tr("Duplicate, and again as far")},
          {key(Qt::SHIFT | Qt::Key_L), tr("Repeat in a line")},
          {key(Qt::SHIFT | Qt::Key_G), tr("Repeat in a grid")},
          {key(Qt::SHIFT | Qt::Key_C), tr("Repeat in a circle")},
          {key(Qt::CTRL | Qt::Key_E), tr("Replace; with Shift, all of the kind")},
          {key(Qt::CTRL | Qt::SHIFT | Qt::Key_A), tr("Select the same")}}},
        {tr("Gamepad, in Fly"),
         {{tr("Sticks"), tr("Fly and look")}, {tr("Triggers"), tr("Down, up")}, {"A", tr("Faster")}}},
    };
    auto* columns = new QHBoxLayout;
    columns->setSpacing(36);
    std::array<QFormLayout*, 3> forms{};
    for (QFormLayout*& form : forms) {
        columns->addLayout(form = new QFormLayout);
        form->setHorizontalSpacing(18);
        form->setVerticalSpacing(6);
    }
    constexpr std::array sides{0, 0, 0, 1, 1, 2, 2, 2};
    for (std::size_t i = 0; const auto& [name, rows] : sections) {
        QFormLayout& form = *forms.at(sides.at(i++));
        form.addRow(heading(name));
        for (const auto& [input, effect] : rows)
            form.addRow(styledLabel(input, "faint"), new QLabel(effect));
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(20, 10, 20, 14);
    page->addLayout(columns);
    page->addWidget(buttons);
}

} // namespace sandbox

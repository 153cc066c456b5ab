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
          {tr("Middle drag"), tr("Pan")},
          {tr("Wheel"), tr("Dolly toward the pointer")}}},
        {title(InteractionMode::Walk),
         {{keys::movementLabel(), tr("Walk")},
          {tr("Drag, arrows"), tr("Look around")},
          {key(Qt::Key_Space), tr("Jump")}}},
        {tr("Anywhere"),
         {{tr("Hold 1 to 4"), tr("Switch mode until released")},
          {key(Qt::Key_F), tr("Frame the selection")},
          {key(Qt::Key_End), tr("Drop the selection")},
          {key(Qt::CTRL | Qt::Key_G), tr("Group; with Shift, ungroup")},
          {tr("Double click"), tr("Select inside a group")},
          {key(Qt::Key_Escape), tr("Cancel a drag")},
          {key(Qt::CTRL | Qt::Key_K), tr("Find a command")}}},
        {title(InteractionMode::Move),
         {{tr("Drag"), tr("Move the selection")},
          {tr("Shift+drag"), tr("Over surfaces")},
          {tr("Ctrl+drag"), tr("Snapped")},
          {"X, Y, Z", tr("Along or about an axis")},
          {tr("Drag the ring"), tr("Turn")},
          {tr("Drag on scenery"), tr("Select with a box")}}},
        {title(InteractionMode::Grab),
         {{tr("Drag"), tr("Hold the clicked point")},
          {tr("Wheel"), tr("Push and pull")},
          {tr("Hold %1").arg(keys::label(Qt::Key_R)), tr("Turn; with Shift, by 45°")},
          {tr("Right click"), tr("Freeze in place")},
          {tr("Flick"), tr("Throw")}}},
        {tr("Gamepad, in Fly"),
         {{tr("Sticks"), tr("Fly and look")}, {tr("Triggers"), tr("Down, up")}, {"A", tr("Faster")}}},
    };
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(20, 10, 20, 14);
    grid->setHorizontalSpacing(18);
    grid->setColumnMinimumWidth(2, 16);
    std::array<int, 2> nextRow{};
    for (std::size_t i = 0; const auto& [name, rows] : sections) {
        const int side = i++ < 3 ? 0 : 1;
        int& row = nextRow.at(side);
        grid->addWidget(heading(name), row++, side * 3, 1, 2);
        for (const auto& [input, effect] : rows) {
            grid->addWidget(styledLabel(input, "faint"), row, side * 3);
            grid->addWidget(new QLabel(effect), row++, side * 3 + 1);
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    grid->addWidget(buttons, grid->rowCount(), 0, 1, 5);
}

} // namespace sandbox

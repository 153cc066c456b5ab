#include "app/MoveActions.h"

#include "app/input/KeyPositions.h"
#include "toolbar/Icons.h"

#include <QActionGroup>
#include <QToolBar>
#include <QToolButton>

namespace sandbox {
namespace {

constexpr std::array gridPitches{0.001, 0.005, 0.01, 0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0}; // m

QString pitchText(double metres)
{
    return metres < 0.1 ? QLocale().toString(metres * 1000) + " mm" : QLocale().toString(metres) + " m";
}

} // namespace

MoveActions::MoveActions(Editor& editor)
    : m_editor(editor), m_localAxes(addSwitch("local-axes", tr("Local Axes"), Qt::Key_L, &MoveOptions::localAxes)),
      m_aboutPivot(addSwitch("about-pivot", tr("About the Pivot"), Qt::SHIFT | Qt::Key_P, &MoveOptions::aboutPivot)),
      m_carry(addSwitch("carry", tr("Carry What Rests on It"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                        &MoveOptions::carriesRiders)),
      m_grid(addSwitch("grid", tr("Show the Grid"), Qt::Key_G, &MoveOptions::showsGrid)),
      m_finer(add("grid-finer", tr("Finer Grid"), Qt::Key_BracketLeft, [this] { stepGrid(-1); })),
      m_coarser(add("grid-coarser", tr("Coarser Grid"), Qt::Key_BracketRight, [this] { stepGrid(1); })),
      m_magnets(tr("Snap to Neighbours")), m_pitches(tr("Grid Size"))
{
    auto* tools = new QActionGroup(this);
    const std::array names{"gizmo-move", "gizmo-turn", "gizmo-scale"};
    const std::array titles{tr("Move Handles"), tr("Turn Handles"), tr("Scale Handles")};
    for (std::size_t i = 0; const Qt::Key key : {Qt::Key_W, Qt::Key_E, Qt::Key_R}) {
        // The key is only shown, since it goes by its position, and flies in another mode.
        QAction* tool = add(names.at(i), titles.at(i) + '\t' + keys::label(key), {},
                            [this, i] { m_editor.drags.setTool(static_cast<Gizmo::Tool>(i)); });
        tool->setToolTip(titles.at(i++) + " (" + keys::label(key) + ')');
        tool->setCheckable(true);
        m_tools << tools->addAction(tool);
    }
    auto* magnets = new QActionGroup(this);
    for (int i = 0; const QString& text : {tr("Off"), tr("Furniture and Building Pieces"), tr("All Objects")}) {
        const auto magnet = static_cast<Magnet>(i++);
        magnets
            ->addAction(m_magnets.addAction(
                text, this,
                [=, this] { m_editor.settings.changePreferences([=](Preferences& p) { p.move.magnet = magnet; }); }))
            ->setCheckable(true);
    }
    m_magnets.setIcon(themedIcon("magnet", IconUse::PlainButton));
    m_magnets.menuAction()->setIconVisibleInMenu(false);
    for (const double pitch : gridPitches)
        m_pitches
            .addAction(
                pitchText(pitch), this,
                [=, this] { m_editor.settings.changePreferences([=](Preferences& p) { p.snapDistance = pitch; }); })
            ->setCheckable(true);
    connect(&editor.settings, &Settings::preferencesChanged, this, &MoveActions::show);
    connect(&editor.drags, &DragController::toolChanged, this, &MoveActions::show);
    show();
}

QAction* MoveActions::add(const char* name, const QString& text, const QKeySequence& shortcut,
                          const std::function<void()>& run)
{
    auto* action = new QAction(themedIcon(name, IconUse::PlainButton), text, this);
    action->setObjectName(name);
    action->setIconVisibleInMenu(false);
    action->setShortcut(shortcut);
    action->setToolTip(shortcut.isEmpty() ? text : text + " (" + shortcut.toString(QKeySequence::NativeText) + ')');
    connect(action, &QAction::triggered, this, run);
    return action;
}

QAction* MoveActions::addSwitch(const char* name, const QString& text, const QKeySequence& shortcut,
                                bool MoveOptions::*option)
{
    QAction* action = add(name, text, shortcut, [=, this] {
        m_editor.settings.changePreferences([=](Preferences& p) { p.move.*option = !(p.move.*option); });
    });
    action->setCheckable(true);
    m_switches.emplace_back(action, option);
    return action;
}

void MoveActions::stepGrid(int steps)
{
    const double now = m_editor.settings.preferences().snapDistance;
    const auto next = steps > 0 ? std::ranges::upper_bound(gridPitches, now) - gridPitches.begin()
                                : std::ranges::lower_bound(gridPitches, now) - gridPitches.begin() - 1;
    if (next >= 0 && next < std::ssize(gridPitches))
        m_editor.settings.changePreferences([next](Preferences& p) { p.snapDistance = gridPitches.at(next); });
}

void MoveActions::show()
{
    const Preferences& preferences = m_editor.settings.preferences();
    m_tools[static_cast<int>(m_editor.drags.tool())]->setChecked(true);
    for (const auto& [action, option] : m_switches)
        action->setChecked(preferences.move.*option);
    m_magnets.actions()[static_cast<int>(preferences.move.magnet)]->setChecked(true);
    for (std::size_t i = 0; QAction * action : m_pitches.actions())
        action->setChecked(gridPitches.at(i++) == preferences.snapDistance);
}

void MoveActions::addTo(QMenu& menu)
{
    menu.addActions(m_tools);
    menu.addSeparator();
    menu.addActions({m_localAxes, m_aboutPivot, m_carry});
    menu.addMenu(&m_magnets);
    menu.addSeparator();
    menu.addActions({m_grid, m_finer, m_coarser});
    menu.addMenu(&m_pitches);
}

QToolBar* MoveActions::newToolBar()
{
    auto* bar = new QToolBar;
    bar->setObjectName("move-options");
    bar->setAccessibleName(tr("Options of Move"));
    bar->setIconSize({20, 20});
    const auto addMenuButton = [bar](QMenu& menu) {
        auto* button = new QToolButton;
        button->setMenu(&menu);
        button->setIcon(menu.icon());
        button->setPopupMode(QToolButton::InstantPopup);
        button->setToolTip(menu.title());
        button->setAccessibleName(menu.title());
        bar->addWidget(button);
        return button;
    };
    bar->addActions(m_tools);
    bar->addSeparator();
    bar->addActions({m_localAxes, m_aboutPivot, m_carry});
    QToolButton* magnet = addMenuButton(m_magnets);
    magnet->setCheckable(true);
    bar->addSeparator();
    bar->addActions({m_grid, m_finer});
    QToolButton* pitch = addMenuButton(m_pitches);
    pitch->setMinimumWidth(pitch->fontMetrics().horizontalAdvance("0.25 mm") + 8); // so that no button moves
    bar->addAction(m_coarser);
    for (QToolButton* button : bar->findChildren<QToolButton*>()) {
        button->setProperty("panel", true); // the accent is the mode's alone
        button->setFocusPolicy(Qt::NoFocus);
    }
    const auto follow = [=, this] {
        pitch->setText(pitchText(m_editor.settings.preferences().snapDistance));
        magnet->setChecked(m_editor.settings.preferences().move.magnet != Magnet::Off);
        bar->setHidden(m_editor.mode.interactionMode() != InteractionMode::Move);
    };
    connect(&m_editor.settings, &Settings::preferencesChanged, bar, follow);
    connect(&m_editor.mode, &SandboxToolbarState::changed, bar, follow);
    QMetaObject::invokeMethod(bar, follow, Qt::QueuedConnection); // by then it has a parent to be shown in
    bar->hide();
    return bar;
}

} // namespace sandbox

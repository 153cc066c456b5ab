// The Build menu, and the menu of a right click in the view.

#include "app/Menus.h"

#include "app/MainWindow.h"
#include "app/dialogs/ModelDialog.h"
#include "app/dialogs/RepeatDialog.h"
#include "commands/Looks.h"
#include "document/Names.h"

#include <QInputDialog>
#include <QMenu>

namespace sandbox {

void Menus::addBuildMenu(QMenu& menu)
{
    BuildCommands& build = m_window.build();
    add(menu, "replace", tr("Replace &With…"), Qt::CTRL | Qt::Key_E, Needs::Selection,
        [this] { askAndReplace(false); });
    add(menu, "replace-all", tr("Replace All of This &Kind…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, Needs::Selection,
        [this] { askAndReplace(true); });
    add(menu, "select-same", tr("Select &Same"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, Needs::Selection,
        [&] { build.selectSame(); });
    menu.addSeparator();
    const auto addRepeat = [&](const char* name, const QString& text, Qt::Key key, RepeatDialog::Shape shape) {
        add(menu, name, text, Qt::SHIFT | key, Needs::Selection, [this, shape] {
            m_window.placingInput().putAway();
            if (RepeatDialog dialog(m_editor, shape, m_window.viewport()); dialog.exec() == QDialog::Accepted)
                m_window.build().repeat(dialog.pattern());
        });
    };
    addRepeat("repeat-line", tr("Repeat in a &Line…"), Qt::Key_L, RepeatDialog::Shape::Line);
    addRepeat("repeat-grid", tr("Repeat in a &Grid…"), Qt::Key_G, RepeatDialog::Shape::Grid);
    addRepeat("repeat-circle", tr("Repeat in a &Circle…"), Qt::Key_C, RepeatDialog::Shape::Circle);
    menu.addSeparator();
    addLiningUpMenus(menu);
    menu.addSeparator();
    add(menu, "save-to-library", tr("Save to Li&brary…"), {}, Needs::Selection, [this] { askAndSaveModel(); });
    add(menu, "update-from-source", tr("&Update From Source"), {}, Needs::Idle,
        [this] { m_window.models().updateFromSource(); });
    QMenu& lights = *menu.addMenu(tr("Add L&ight"));
    lights.menuAction()->setObjectName("add-light");
    const auto addLight = [&](const char* name, const QString& text, Light::Type type) {
        add(lights, name, text, {}, Needs::Idle, [this, type] {
            const Ray ray = m_editor.aimThrough(m_menuPixel).ray;
            m_editor.session.edit(tr("Add light"),
                                  [type, ray](Transaction& edit) { commands::addLight(edit, type, ray); });
            if (!m_editor.session.isPreviewing()) // where it can be seen
                m_editor.mode.setInteractionMode(InteractionMode::Move);
        });
    };
    addLight("add-lamp", tr("&Lamp"), Light::Type::Point);
    addLight("add-spot", tr("&Spot"), Light::Type::Spot);
    addLight("add-sun", tr("S&un"), Light::Type::Directional);
    m_buildActions = menu.actions();
    menu.addSeparator();
    m_window.moveActions().addTo(*menu.addMenu(tr("&Handles and Snapping")));
}

void Menus::addLiningUpMenus(QMenu& menu)
{
    BuildCommands& build = m_window.build();
    QMenu& align = *menu.addMenu(tr("&Align"));
    QMenu& distribute = *menu.addMenu(tr("&Distribute"));
    QMenu& mirror = *menu.addMenu(tr("&Mirror"));
    for (const QMenu* each : {&align, &distribute, &mirror})
        m_actions.emplace_back(each->menuAction(), Needs::Selection);
    const std::array sides{tr("%1: Low Sides"), tr("%1: Middles"), tr("%1: High Sides")};
    for (int axis = 0; axis < 3; ++axis) {
        const QChar letter("XYZ"[axis]);
        const auto nameOf = [axis](const char* verb) { return QByteArray(verb) + '-' + "xyz"[axis]; };
        align.addSeparator();
        for (int side = 0; side < 3; ++side)
            add(align, QByteArray(nameOf("align") + std::array{"-low", "-middle", "-high"}.at(side)),
                sides.at(side).arg(letter), {}, Needs::Selection,
                [&build, axis, side] { build.align(axis, side / 2.0); });
        add(distribute, nameOf("distribute"), tr("Along %1").arg(letter), {}, Needs::Selection,
            [&build, axis] { build.distribute(axis); });
        add(mirror, nameOf("mirror"), tr("Along %1").arg(letter), {}, Needs::Selection,
            [&build, axis] { build.mirror(axis); });
    }
}

void Menus::askAndReplace(bool allOfTheKind)
{
    ModelDialog dialog(allOfTheKind ? tr("Replace All of This Kind With") : tr("Replace With"), tr("Replace"),
                       m_editor.settings, m_window.panels().libraryModel, &m_window);
    if (dialog.exec() == QDialog::Accepted)
        m_window.models().replaceSelection(dialog.source(), allOfTheKind);
}

void Menus::askAndSaveModel()
{
    const QString name =
        QInputDialog::getText(&m_window, tr("Save to Library"), tr("Name of the model"), QLineEdit::Normal,
                              displayName(m_editor.scene(), m_editor.document.selection().front()));
    if (!name.trimmed().isEmpty())
        m_window.models().saveSelection(name.trimmed(), &m_window);
}

void Menus::showContextMenu(const QPoint& onScreen)
{
    const QPoint pixel = m_window.viewport().mapFromGlobal(onScreen);
    m_menuPixel = Vec2(pixel.x(), pixel.y());
    auto* menu = new QMenu(&m_window);
    menu->setObjectName("viewport-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(menu, &QObject::destroyed, this, [this] { m_menuPixel.reset(); });
    const auto addNamed = [&](std::initializer_list<const char*> names) {
        for (const char* name : names)
            menu->addAction(m_window.findChild<QAction*>(name));
        menu->addSeparator();
    };
    if (m_editor.document.selection().empty()) {
        addNamed({"paste", "add-model", "add-light"});
        addNamed({"select-all", "show-all", "update-from-source"});
    } else {
        addNamed({"duplicate", "delete", "drop", "group", "hide", "frame"});
        menu->addActions(m_buildActions);
    }
    menu->popup(onScreen);
}

} // namespace sandbox

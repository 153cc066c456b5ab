#include "app/Theme.h"
#include "app/dialogs/CommandPalette.h"
#include "app/dialogs/ControlsSheet.h"
#include "app/dialogs/PreferencesDialog.h"
#include "app/dialogs/ScatterDialog.h"
#include "support/Workbench.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QMenuBar>
#include <QToolBar>
#include <glm/gtc/color_space.hpp>

using namespace sandbox;
using namespace sandbox::test;

namespace {

double contrast(const QColor& a, const QColor& b)
{
    const auto luminance = [](const QColor& c) {
        return glm::dot(glm::convertSRGBToLinear(Vec3(c.redF(), c.greenF(), c.blueF())), Vec3(0.2126, 0.7152, 0.0722)) +
               0.05;
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

/// Of a row as it is drawn: that it has the highlight's colour, and something on that which can be read.
bool isHighlightedLegibly(QWidget& widget, const QRect& row)
{
    const QImage picture = widget.grab(row).toImage();
    QHash<QRgb, int> counts;
    for (int y = 0; y < picture.height(); ++y)
        for (int x = 0; x < picture.width(); ++x)
            ++counts[picture.pixel(x, y)];
    const QColor back(std::max_element(counts.cbegin(), counts.cend()).key());
    const QPalette palette = QApplication::palette();
    return contrast(back, palette.highlight().color()) < 1.5 &&
           std::any_of(counts.keyBegin(), counts.keyEnd(), [&](QRgb ink) { return contrast(ink, back) >= 3; });
}

bool isHighlightedLegibly(QAbstractItemView& view)
{
    const QModelIndex first = view.model()->index(0, 0);
    view.setCurrentIndex(first);
    return isHighlightedLegibly(*view.viewport(), view.visualRect(first));
}

QStringList unnamedControls(QWidget& root)
{
    QStringList unnamed;
    for (QWidget* widget : root.findChildren<QWidget*>()) {
        const QWidget* owner = widget->parentWidget();
        const bool isControl = qobject_cast<QAbstractButton*>(widget) || qobject_cast<QLineEdit*>(widget) ||
                               qobject_cast<QComboBox*>(widget) || qobject_cast<QAbstractSpinBox*>(widget) ||
                               (qobject_cast<QAbstractItemView*>(widget) && !widget->inherits("QHeaderView"));
        const bool isQtsOwnPart = qobject_cast<const QLineEdit*>(owner) ||
                                  qobject_cast<const QAbstractSpinBox*>(owner) ||
                                  widget->objectName().startsWith("qt_");
        if (isControl && !isQtsOwnPart && widget->isVisible() &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            unnamed << widget->metaObject()->className() + (' ' + widget->objectName());
    }
    return unnamed;
}

} // namespace

class TestAccessibility : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void bothThemesHaveGoodContrast()
    {
        for (const bool dark : {false, true}) {
            const QPalette p = themePalette(dark);
            for (const auto& [text, back] : {std::pair(QPalette::WindowText, QPalette::Window),
                                             {QPalette::Text, QPalette::Base},
                                             {QPalette::ButtonText, QPalette::Button},
                                             {QPalette::HighlightedText, QPalette::Highlight},
                                             {QPalette::PlaceholderText, QPalette::Window},
                                             {QPalette::PlaceholderText, QPalette::Base}})
                QVERIFY2(contrast(p.color(text), p.color(back)) >= 4.5, qPrintable(p.color(text).name()));
        }
    }

    void highlightedRowsCanBeRead()
    {
        for (const QByteArray theme : {"light", "dark"}) {
            Workbench bench(yardScene(), "[Interface]\ntheme=" + theme);
            bench.document().select({yard::box});
            bench.tap(Qt::Key_5, Qt::ControlModifier);
            QVERIFY(bench.settle());
            PreferencesDialog preferences(bench.editor().settings, &bench.window());
            ScatterDialog scatter(bench.editor(), bench.window().panels().libraryModel, {yard::floor}, &bench.window());
            CommandPalette commands(*bench.window().menuBar(), &bench.window());
            for (QDialog* dialog : std::initializer_list<QDialog*>{&preferences, &scatter, &commands})
                dialog->show();
            for (QComboBox* box : bench.window().findChildren<QComboBox*>()) {
                box->showPopup();
                QVERIFY2(isHighlightedLegibly(*box->view()), qPrintable(theme + ' ' + box->accessibleName()));
                box->hidePopup();
            }
            for (QAbstractItemView* view : bench.window().findChildren<QAbstractItemView*>())
                if (view->isVisible() && !view->inherits("QHeaderView") &&
                    view->selectionMode() != QAbstractItemView::NoSelection)
                    QVERIFY2(isHighlightedLegibly(*view), qPrintable(theme + ' ' + view->accessibleName()));
            QMenu& menu = *bench.window().menuBar()->actions().first()->menu();
            QAction* save = &bench.child<QAction>("save");
            menu.popup({});
            menu.setActiveAction(save);
            QVERIFY(isHighlightedLegibly(menu, menu.actionGeometry(save)));
            menu.hide();
        }
    }

    void everyControlHasAName()
    {
        Workbench bench;
        bench.document().select({yard::box});
        for (QDockWidget* dock : bench.window().panels().docks())
            dock->show();
        bench.editor().tell(Message::Kind::Notice, "hello");
        QVERIFY(bench.settle());
        QCOMPARE(unnamedControls(bench.window()), QStringList());
        PreferencesDialog preferences(bench.editor().settings, &bench.window());
        ScatterDialog scatter(bench.editor(), bench.window().panels().libraryModel, {yard::floor}, &bench.window());
        ControlsSheet controls(&bench.window());
        for (QDialog* dialog : std::initializer_list<QDialog*>{&preferences, &scatter, &controls}) {
            dialog->show();
            QCOMPARE(unnamedControls(*dialog), QStringList());
        }
    }

    void everyToolbarButtonNamesItsKey()
    {
        Workbench bench;
        for (QAction* activity : bench.window().activityActions()) {
            activity->trigger();
            for (const QToolBar* bar : bench.window().findChildren<QToolBar*>())
                for (const QAction* action : bar->actions())
                    QVERIFY2(action->isSeparator() || action->inherits("QWidgetAction") ||
                                 action->toolTip().endsWith(')'),
                             qPrintable(action->text()));
        }
    }

    void thePaletteRunsAnyCommand()
    {
        Workbench bench;
        bench.onDialog([](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), "mode gra");
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        });
        bench.tap(Qt::Key_K, Qt::ControlModifier);
        QTRY_COMPARE(bench.editor().mode.interactionMode(), InteractionMode::Grab);
    }
};

QTEST_MAIN(TestAccessibility)
#include "TestAccessibility.moc"

#include "app/library/Library.h"

#include "app/panels/Form.h"
#include "app/panels/UnitsFields.h"
#include "base/Text.h"
#include "toolbar/Icons.h"

#include <QFileDialog>
#include <QMenu>
#include <QToolButton>

namespace sandbox {

Library::Library(Settings& settings, LibraryModel& model) : m_model(model)
{
    auto* folders = new QToolButton;
    folders->setIcon(themedIcon("group"));
    folders->setAccessibleName(tr("Model folders"));
    folders->setToolTip(tr("Model folders"));
    connect(folders, &QToolButton::clicked, this, [this, folders, &settings] {
        showFolderMenu(settings, folders->mapToGlobal(folders->rect().bottomLeft()));
    });

    m_view = new LibraryView(settings, model, folders);
    list().setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&list(), &QWidget::customContextMenuRequested, this, &Library::showModelMenu);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 6, 6);
    column->addWidget(m_view, 1);
    column->addWidget(faintNote(tr("Drag a model into the view, or click it to place many.")));
}

void Library::showModelMenu(const QPoint& position)
{
    const QStringList sources = list().selectedSources();
    if (sources.isEmpty())
        return;
    QMenu menu(this);
    const bool isFavourite = list().currentIndex().data(LibraryModel::favouriteRole).toBool();
    menu.addAction(isFavourite ? tr("Remove from Favourites") : tr("Add to Favourites"), this,
                   [&] { m_model.toggleFavourites(sources); });
    if (sources.size() == 1) {
        menu.addSeparator();
        menu.addAction(tr("Replace the Selection"), this, [&] { Q_EMIT replacementChosen(sources.first(), false); });
        menu.addAction(tr("Replace All of the Selected Kind"), this,
                       [&] { Q_EMIT replacementChosen(sources.first(), true); });
    }
    menu.exec(list().viewport()->mapToGlobal(position));
}

void Library::showFolderMenu(Settings& settings, const QPoint& position)
{
    Preferences preferences = settings.preferences();
    QMenu menu(this);
    menu.addAction(themedIcon("add"), tr("Add Folder…"), this, [&] {
        preferences.libraryFolders << QFileDialog::getExistingDirectory(this, tr("Add a Folder of Models"));
    });
    for (const QString& folder : settings.preferences().libraryFolders) {
        menu.addSeparator();
        menu.addAction(tr("Units of %1…").arg(menuText(folder)), this, [&, folder] {
            if (const auto units =
                    UnitsFields::ask(this, tr("Units of a Folder"),
                                     tr("Every model that is added from this folder is read in these units."),
                                     preferences.libraryUnits.value(folder)))
                preferences.libraryUnits[folder] = *units;
        });
        menu.addAction(themedIcon("remove"), tr("Stop Listing %1").arg(menuText(folder)), this, [&, folder] {
            preferences.libraryFolders.removeAll(folder);
            preferences.libraryUnits.remove(folder);
        });
    }
    menu.exec(position);
    preferences.libraryFolders.removeAll(QString());
    preferences.libraryFolders.removeDuplicates();
    settings.setPreferences(preferences);
}

void Library::showEvent(QShowEvent* /*event*/)
{
    m_model.rescan();
}

} // namespace sandbox

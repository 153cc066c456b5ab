#include "app/panels/Library.h"

#include "app/panels/Form.h"
#include "app/panels/UnitsFields.h"
#include "base/Text.h"
#include "toolbar/Icons.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QToolButton>

namespace sandbox {
namespace {

/// A fixed size, so that laying out the list asks for no picture that is out of sight.
class Tile final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    static constexpr int pictureSide = 64;

private:
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {pictureSide + 6, pictureSide + option.fontMetrics.height() + 8};
    }
};

} // namespace

Library::Library(Settings& settings, LibraryModel& model) : m_model(model), m_list(new QListView)
{
    auto* search = new QLineEdit;
    search->setObjectName("library-search");
    search->setPlaceholderText(tr("Search"));
    search->setAccessibleName(tr("Search the library"));
    search->setClearButtonEnabled(true);
    auto* matches = new QSortFilterProxyModel(this);
    matches->setSourceModel(&model);
    matches->setFilterCaseSensitivity(Qt::CaseInsensitive);
    connect(search, &QLineEdit::textChanged, matches, &QSortFilterProxyModel::setFilterFixedString);

    auto* folders = new QToolButton;
    folders->setIcon(themedIcon("group"));
    folders->setAccessibleName(tr("Model folders"));
    folders->setToolTip(tr("Model folders"));
    connect(folders, &QToolButton::clicked, this, [this, folders, &settings] {
        showFolderMenu(settings, folders->mapToGlobal(folders->rect().bottomLeft()));
    });

    m_list->setObjectName("library-list");
    m_list->setAccessibleName(tr("Models"));
    m_list->setModel(matches);
    m_list->setItemDelegate(new Tile(this));
    m_list->setViewMode(QListView::IconMode);
    m_list->setMovement(QListView::Static);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setUniformItemSizes(true);
    m_list->setIconSize({Tile::pictureSide, Tile::pictureSide});
    m_list->setSpacing(1);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setDragDropMode(QAbstractItemView::DragOnly);
    connect(m_list, &QListView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT chosen({index.data(LibraryModel::sourceRole).toString()}); });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 2, 6, 6);
    column->addWidget(sideBySide({search, folders}));
    column->addWidget(m_list, 1);
    column->addWidget(faintNote(tr("Drag a model into the view.")));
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

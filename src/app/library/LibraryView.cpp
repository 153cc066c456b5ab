#include "app/library/LibraryView.h"

#include "app/panels/Form.h"
#include "toolbar/Icons.h"

#include <QApplication>
#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>

namespace sandbox {
namespace {

/// The first rows of the choice. The folders follow.
enum Shelf : std::uint8_t { AllModels, Favourites, Recent, BuiltIn };

/// A fixed size, so that laying out the list asks for no picture that is out of sight.
class ModelTile final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

private:
    static constexpr int pictureSide = 64;
    static constexpr int width = 104;
    static constexpr int margin = 3;
    static constexpr int starSide = 16;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return {width, pictureSide + option.fontMetrics.height() * 2 + margin * 3};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? option.palette.link().color()
                                                                      : Qt::transparent);
        painter->setBrush(isSelected                                       ? option.palette.highlight()
                          : option.state.testFlag(QStyle::State_MouseOver) ? option.palette.midlight()
                                                                           : Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        const QRect picture(option.rect.center().x() - pictureSide / 2, option.rect.top() + margin, pictureSide,
                            pictureSide);
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, picture);
        if (index.data(LibraryModel::favouriteRole).toBool())
            themedIcon("favourite")
                .paint(painter, {option.rect.right() - starSide - 1, picture.top(), starSide, starSide});

        // Kits tell their models apart at the end of the name, so the second line loses its start.
        QRect line(option.rect.left() + 1, picture.bottom() + margin, width - 2, option.fontMetrics.height());
        QStringList words = index.data().toString().split(' ');
        QString first = words.takeFirst();
        while (!words.isEmpty() && option.fontMetrics.horizontalAdvance(first + ' ' + words.first()) <= line.width())
            first += ' ' + words.takeFirst();
        painter->setPen(isSelected ? option.palette.highlightedText().color() : option.palette.text().color());
        painter->drawText(line, Qt::AlignCenter, option.fontMetrics.elidedText(first, Qt::ElideMiddle, line.width()));
        line.translate(0, line.height());
        painter->drawText(line, Qt::AlignCenter,
                          option.fontMetrics.elidedText(words.join(' '), Qt::ElideLeft, line.width()));
        painter->restore();
    }
};

} // namespace

ModelList::ModelList()
{
    setItemDelegate(new ModelTile(this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(DragOnly);
    setVerticalScrollMode(ScrollPerPixel);
    viewport()->setAttribute(Qt::WA_Hover);
}

QStringList ModelList::selectedSources() const
{
    QStringList sources;
    for (const QModelIndex& index : selectedIndexes())
        sources << index.data(LibraryModel::sourceRole).toString();
    return sources;
}

void ModelList::mousePressEvent(QMouseEvent* event)
{
    if (m_isCarrying)
        return;
    QListView::mousePressEvent(event);
    const bool isOnTile = event->button() == Qt::LeftButton && indexAt(event->pos()).isValid();
    m_press = isOnTile ? std::optional(event->pos()) : std::nullopt;
}

void ModelList::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_press.reset();
    if (const QModelIndex index = indexAt(event->pos()); index.isValid() && event->button() == Qt::LeftButton)
        Q_EMIT chosen(index.data(LibraryModel::sourceRole).toString());
}

void ModelList::mouseMoveEvent(QMouseEvent* event)
{
    // Between windows, only the desktop's own drag knows where the pointer is.
    if (!m_press || !event->buttons().testFlag(Qt::LeftButton) || !window()->inherits("QMainWindow"))
        return QListView::mouseMoveEvent(event);
    if (!m_isCarrying && (event->pos() - *m_press).manhattanLength() >= QApplication::startDragDistance()) {
        m_isCarrying = true;
        viewport()->setCursor(Qt::ClosedHandCursor);
        Q_EMIT carryBegan(selectedSources());
    }
    if (m_isCarrying)
        Q_EMIT carriedTo(event->globalPosition(), event->modifiers());
}

void ModelList::mouseReleaseEvent(QMouseEvent* event)
{
    if (m_isCarrying && event->button() != Qt::LeftButton)
        return;
    const bool wasOnTile = std::exchange(m_press, std::nullopt).has_value();
    QListView::mouseReleaseEvent(event);
    viewport()->unsetCursor();
    if (std::exchange(m_isCarrying, false))
        Q_EMIT carryEnded();
    else if (wasOnTile && event->modifiers() == Qt::NoModifier && selectedIndexes().size() == 1)
        Q_EMIT picked(selectedSources().first());
}

void ModelList::keyPressEvent(QKeyEvent* event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && currentIndex().isValid())
        Q_EMIT chosen(currentIndex().data(LibraryModel::sourceRole).toString());
    else
        QListView::keyPressEvent(event);
}

class LibraryView::Matches final : public QSortFilterProxyModel {
public:
    Matches(LibraryModel& model, QObject* parent) : QSortFilterProxyModel(parent), m_entries(model.entries())
    {
        setDynamicSortFilter(false);
        setSourceModel(&model);
    }

    /// With an `order`, sources are listed as they are there.
    void narrow(std::function<bool(const CatalogueEntry&)> passes, QStringList order)
    {
        m_passes = std::move(passes);
        m_order = std::move(order);
        invalidate();
        sort(m_order.isEmpty() ? -1 : 0);
    }

private:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override
    {
        return !m_passes || m_passes(m_entries[row]);
    }
    bool lessThan(const QModelIndex& a, const QModelIndex& b) const override
    {
        return m_order.indexOf(m_entries[a.row()].source) < m_order.indexOf(m_entries[b.row()].source);
    }

    const QList<CatalogueEntry>& m_entries;
    std::function<bool(const CatalogueEntry&)> m_passes;
    QStringList m_order;
};

LibraryView::LibraryView(Settings& settings, LibraryModel& model, QWidget* beside)
    : m_settings(settings), m_model(model), m_matches(new Matches(model, this)), m_search(new QLineEdit),
      m_shelf(new QComboBox), m_list(new ModelList)
{
    m_search->setObjectName("library-search");
    m_search->setPlaceholderText(tr("Search"));
    m_search->setAccessibleName(tr("Search the library"));
    m_search->setClearButtonEnabled(true);
    m_shelf->setObjectName("library-shelf");
    m_shelf->setAccessibleName(tr("Models shown"));
    m_shelf->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_shelf->setMaxVisibleItems(24);
    m_list->setObjectName("library-list");
    m_list->setAccessibleName(tr("Models"));
    m_list->setModel(m_matches);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_search);
    column->addWidget(beside ? sideBySide({m_shelf, beside}) : m_shelf);
    column->addWidget(m_list, 1);
    setFocusProxy(m_search);

    connect(m_search, &QLineEdit::textChanged, this, &LibraryView::narrow);
    connect(m_shelf, &QComboBox::activated, this, &LibraryView::narrow);
    connect(&model, &QAbstractItemModel::modelReset, this, &LibraryView::listShelves);
    connect(&settings, &Settings::preferencesChanged, this,
            [this] { m_shelf->currentIndex() == Favourites ? narrow() : void(); });
    listShelves();
}

void LibraryView::listShelves()
{
    const int row = std::max(m_shelf->currentIndex(), 0);
    const QString chosen = m_shelf->currentData().toString();
    m_shelf->clear();
    m_shelf->addItems({tr("All models"), tr("Favourites"), tr("Recent"), tr("Built in")});
    QSet<QString> listed;
    for (const CatalogueEntry& entry : m_model.entries()) {
        const QStringList parts = entry.shelf.split('/', Qt::SkipEmptyParts);
        for (qsizetype depth = 0; depth < parts.size(); ++depth) {
            if (const QString path = parts.first(depth + 1).join('/'); !listed.contains(path)) {
                listed << path;
                m_shelf->addItem(themedIcon("group"), QString(depth * 3, ' ') + parts[depth], path);
            }
        }
    }
    m_shelf->setCurrentIndex(row <= BuiltIn ? row : std::max(m_shelf->findData(chosen), 0));
    narrow();
}

/// Recent models keep their order while they are shown, so that none moves from under the pointer.
void LibraryView::narrow()
{
    const int row = m_shelf->currentIndex();
    const QStringList only = row == Recent ? m_settings.recentModels() : m_settings.preferences().favouriteModels;
    const auto passes = [row, only, folder = m_shelf->currentData().toString() + '/',
                         words = m_search->text().split(' ', Qt::SkipEmptyParts)](const CatalogueEntry& entry) {
        const bool isOnShelf = row == Favourites || row == Recent
                                   ? only.contains(entry.source)
                                   : row == AllModels || (entry.shelf + '/').startsWith(folder);
        const QString names =
            entry.title + ' ' + (entry.shelf.isEmpty() ? QString() : QFileInfo(entry.source).fileName());
        return isOnShelf && std::ranges::all_of(
                                words, [&](const QString& word) { return names.contains(word, Qt::CaseInsensitive); });
    };
    m_matches->narrow(passes, row == Recent ? only : QStringList());
}

} // namespace sandbox

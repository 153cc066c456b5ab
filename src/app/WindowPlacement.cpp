#include "app/WindowPlacement.h"

#include "app/MainWindow.h"

#include <QDockWidget>
#include <QGuiApplication>
#include <QLayout>
#include <QScreen>

namespace sandbox {

WindowPlacement::WindowPlacement(MainWindow& window, Settings& settings, FileFlow& files,
                                 std::optional<QSize> viewportSize)
    : m_window(window), m_settings(settings), m_files(files)
{
    if (!window.restoreGeometry(settings.windowValue("geometry")))
        window.resize(QSize(1560, 920).boundedTo(window.screen()->availableSize() * 0.92));
    if (const QByteArray docks = settings.windowValue("docks"); !docks.isEmpty() && !window.restoreState(docks))
        window.panels().resetLayout();
    if (viewportSize)
        fitViewport(*viewportSize);
    keepOnScreen();

    m_storeSoon.setSingleShot(true);
    m_storeSoon.setInterval(700);
    m_storeSoon.callOnTimeout(this, &WindowPlacement::store);
    connect(&window.viewport(), &Viewport::presented, &m_storeSoon, qOverload<>(&QTimer::start));
    connect(qApp, &QGuiApplication::screenRemoved, this, &WindowPlacement::keepOnScreen, Qt::QueuedConnection);
    for (QDockWidget* dock : window.panels().docks())
        dock->installEventFilter(this);
}

void WindowPlacement::fitViewport(const QSize& size)
{
    Viewport& viewport = m_window.viewport();
    const auto fit = [&] {
        // Laid out once with room to spare, the rest of the window shows how much it takes.
        m_window.resize(size + QSize(1200, 600));
        m_window.layout()->activate();
        m_window.layout()->setGeometry(m_window.rect());
        m_window.centralWidget()->layout()->activate();
        m_window.centralWidget()->layout()->setGeometry(m_window.centralWidget()->rect());
        m_window.resize(m_window.size() - viewport.size() + size);
    };
    m_window.setWindowState({});
    m_window.ensurePolished();
    fit();
    if (m_window.width() > m_window.screen()->availableSize().width()) {
        m_hidDocks = true;
        for (QDockWidget* dock : m_window.panels().docks())
            dock->hide();
        fit();
    }
    // Fixed until the window manager has had its say.
    const QSize least = viewport.minimumSize();
    viewport.setFixedSize(size);
    QTimer::singleShot(1000, &viewport, [&viewport, least, size] {
        viewport.setMinimumSize(least.boundedTo(size));
        if (viewport.parentWidget()->width() == size.width() &&
            viewport.geometry().bottom() + 1 == viewport.parentWidget()->height())
            viewport.setMaximumSize(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    });
}

void WindowPlacement::keepOnScreen()
{
    QList<QWidget*> windows{&m_window};
    std::ranges::copy_if(m_window.panels().docks(), std::back_inserter(windows), &QDockWidget::isFloating);
    for (QWidget* widget : windows) {
        if (!widget->testAttribute(Qt::WA_Moved))
            continue; // the window manager will place it
        const QScreen* own = QGuiApplication::screenAt(widget->geometry().center());
        const QRect room = (own ? own : QGuiApplication::primaryScreen())->availableGeometry();
        const QSize size = widget->frameGeometry().size();
        const QPoint inside(std::max(std::min(widget->x(), room.right() + 1 - size.width()), room.left()),
                            std::max(std::min(widget->y(), room.bottom() + 1 - size.height()), room.top()));
        if (inside != widget->pos() && !widget->isMaximized())
            widget->move(inside);
    }
}

void WindowPlacement::store()
{
    m_files.rememberView();
    const auto keep = [this](const char* key, const QByteArray& value) {
        if (m_settings.windowValue(key) != value)
            m_settings.setWindowValue(key, value);
    };
    keep("geometry", m_window.saveGeometry());
    if (!m_hidDocks)
        keep("docks", m_window.saveState());
}

bool WindowPlacement::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Move || event->type() == QEvent::Resize || event->type() == QEvent::HideToParent)
        m_storeSoon.start();
    return false;
}

} // namespace sandbox

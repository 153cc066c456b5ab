#include "viewport/Viewport.h"

#include "viewport/GraphicsError.h"

#include <QEvent>
#include <QLabel>
#include <QPainter>
#include <QWindow>

namespace sandbox {

class Viewport::Guides : public QWidget {
public:
    explicit Guides(Viewport& viewport) : QWidget(&viewport), m_viewport(viewport)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        m_viewport.m_shown.overlay.paint(painter, m_viewport.view(m_viewport.m_shown));
    }

    Viewport& m_viewport;
};

Viewport::Viewport(QString backend, QWidget* parent)
    : QWidget(parent), m_backend(std::move(backend)), m_guides(new Guides(*this)), m_failure(new QLabel(this))
{
    setObjectName("viewport");
    setAccessibleName(tr("3D view"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(64, 64);
    setContextMenuPolicy(Qt::PreventContextMenu);
    m_failure->setAlignment(Qt::AlignCenter);
    m_failure->setWordWrap(true);
    m_failure->setMargin(48);
    m_failure->setTextFormat(Qt::PlainText);
    m_refineTimer.setSingleShot(true);
    connect(&m_refineTimer, &QTimer::timeout, this, &Viewport::refine);
    resetGraphics();
}

Viewport::~Viewport() = default;

QString Viewport::failure() const
{
    return m_failure->text();
}

void Viewport::resetGraphics()
{
    m_canvas.reset();
    m_hasDrawn = false;
    m_failure->clear();
    try {
        m_canvas = m_mustReadBack ? Canvas::createReadBack(m_backend, this)
                                  : Canvas::create(m_backend, this, [this] { useReadBack(); });
        QWidget& widget = m_canvas->widget();
        widget.setAttribute(Qt::WA_TransparentForMouseEvents);
        widget.setGeometry(rect());
        widget.lower();
        widget.show();
    } catch (const GraphicsError& error) {
        m_failure->setText(error.what());
    }
    m_failure->setVisible(!m_canvas);
    if (std::exchange(m_drawing, {}))
        Q_EMIT drawn();
    Q_EMIT needsPresenting();
}

void Viewport::useReadBack()
{
    m_mustReadBack = true;
    resetGraphics();
    if (!m_canvas)
        Q_EMIT failed(failure());
}

void Viewport::setBackend(const QString& backend)
{
    m_backend = backend;
    resetGraphics();
}

void Viewport::present(Content content, Overlay overlay, bool always)
{
    Q_ASSERT(!isDrawing());
    // Until the window manager shows the window, it has neither its size nor its place.
    if (!m_canvas || !isVisible() || !window()->windowHandle()->isExposed())
        return;
    Frame frame{content.camera, std::move(overlay)};
    QRect guides;
    if (frame.overlay != m_shown.overlay)
        guides = m_shown.overlay.area(view(m_shown)) | frame.overlay.area(view(frame));
    begin(std::move(frame));
    m_canvas->refresh(std::move(content), [this, guides, always](const Canvas::Outcome& outcome) {
        const bool isEmpty = (outcome.changed | guides).isEmpty();
        finish(outcome, isEmpty && always ? QRect(0, 0, 1, 1) : guides, false);
    });
}

void Viewport::refine()
{
    if (!m_canvas || isDrawing())
        return;
    begin(m_shown);
    m_canvas->refine([this](const Canvas::Outcome& outcome) { finish(outcome, {}, true); });
}

void Viewport::begin(Frame frame)
{
    m_drawing = std::move(frame);
    m_sinceBegun.start();
}

void Viewport::finish(const Canvas::Outcome& outcome, const QRect& alsoChanged, bool isRefinement)
{
    if (outcome.failure)
        return fail(*outcome.failure);
    const qint64 drawing = m_sinceBegun.nsecsElapsed();
    const QRect changed = outcome.changed | alsoChanged;
    m_shown = std::exchange(m_drawing, {}).value_or(Frame());
    m_hasDrawn = true;
    if (constexpr int stillness = 120; !isRefinement && !changed.isEmpty()) // ms
        m_stillAt.setRemainingTime(stillness);
    if (outcome.isRough)
        m_refineTimer.start(static_cast<int>(m_stillAt.remainingTime()));
    Q_EMIT drawn();
    if (changed.isEmpty() || !m_canvas)
        return;
    QElapsedTimer painting;
    painting.start();
    m_guides->update(changed);
    m_canvas->widget().repaint(changed);
    Q_EMIT presented(static_cast<double>(drawing + painting.nsecsElapsed()) / 1e6);
}

void Viewport::fail(const QString& message)
{
    // A device that has worked gets another try. The scene is not on it, so nothing is lost either way.
    if (m_hasDrawn) {
        resetGraphics();
    } else {
        m_failure->setText(message);
        m_failure->show();
        m_canvas.reset();
        m_drawing.reset();
        Q_EMIT drawn();
    }
    if (!m_canvas)
        Q_EMIT failed(failure());
}

bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Expose)
        Q_EMIT needsPresenting();
    return false;
}

bool Viewport::event(QEvent* event)
{
    if (event->type() == QEvent::Show)
        window()->windowHandle()->installEventFilter(this);
    if (event->type() == QEvent::Resize) {
        for (QWidget* layer : {m_guides, static_cast<QWidget*>(m_failure), m_canvas ? &m_canvas->widget() : m_guides})
            layer->setGeometry(rect());
    }
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show ||
        event->type() == QEvent::ScreenChangeInternal)
        Q_EMIT needsPresenting();
    return QWidget::event(event);
}

} // namespace sandbox

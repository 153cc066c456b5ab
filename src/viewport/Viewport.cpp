#include "viewport/Viewport.h"

#include "viewport/GraphicsError.h"

#include <QElapsedTimer>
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
        m_viewport.m_overlay.paint(painter, m_viewport.view());
    }

    Viewport& m_viewport;
};

Viewport::Viewport(Stage& stage, QString backend, QWidget* parent)
    : QWidget(parent), m_stage(stage), m_backend(std::move(backend)), m_guides(new Guides(*this)),
      m_failure(new QLabel(this))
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
        m_canvas = Canvas::create(m_backend, this);
        QWidget& widget = m_canvas->widget();
        widget.setAttribute(Qt::WA_TransparentForMouseEvents);
        widget.setGeometry(rect());
        widget.lower();
        widget.show();
    } catch (const GraphicsError& error) {
        m_failure->setText(error.what());
    }
    m_failure->setVisible(!m_canvas);
    Q_EMIT needsPresenting();
}

bool Viewport::drawAndPaint(const std::function<QRect()>& draw)
{
    QElapsedTimer timer;
    timer.start();
    try {
        const QRect changed = draw();
        m_hasDrawn = true;
        if (changed.isEmpty())
            return false;
        m_guides->update(changed);
        m_canvas->widget().repaint(changed);
    } catch (const GraphicsError& error) {
        // A device that has worked gets another try. The scene is not on it, so nothing is lost either way.
        if (m_hasDrawn) {
            resetGraphics();
        } else {
            m_canvas.reset();
            m_failure->setText(error.what());
            m_failure->show();
        }
        if (!m_canvas)
            Q_EMIT failed(failure());
        return false;
    }
    Q_EMIT presented(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    return true;
}

void Viewport::present(const Camera& camera, Marks marks, Overlay overlay, bool always)
{
    const QRect guides = overlay != m_overlay ? m_overlay.area(view()) | overlay.area({camera, view().size}) : QRect();
    m_camera = camera;
    m_marks = std::move(marks);
    m_overlay = std::move(overlay);
    m_presentedLayout = m_stage.sharedLayout();
    // Until the window manager shows the window, it has neither its size nor its place.
    if (!m_canvas || !isVisible() || !window()->windowHandle()->isExposed())
        return;
    const bool changed = drawAndPaint([&] {
        const QRect area = m_canvas->refresh({m_stage, m_camera, m_marks}) | guides;
        return area.isEmpty() && always ? QRect(0, 0, 1, 1) : area;
    });
    constexpr int stillness = 120; // ms
    if (m_canvas && m_canvas->isRough() && (changed || !m_refineTimer.isActive()))
        m_refineTimer.start(m_canvas->isBehind() ? 0 : stillness);
}

void Viewport::refine()
{
    if (!m_canvas || !m_canvas->isRough() || m_presentedLayout != m_stage.sharedLayout())
        return;
    drawAndPaint([&] { return m_canvas->refine({m_stage, m_camera, m_marks}); });
    m_refineTimer.start(0);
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

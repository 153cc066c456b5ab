#include "toolbar/Icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace sandbox {
namespace {

class TintedSvg final : public QIconEngine {
public:
    TintedSvg(QString name, IconUse use) : m_name(std::move(name)), m_use(use) {}

    QIconEngine* clone() const override { return new TintedSvg(m_name, m_use); }
    QList<QSize> availableSizes(QIcon::Mode /*mode*/, QIcon::State /*state*/) override
    {
        return {{32, 32}, {128, 128}};
    }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        const QPalette palette = QGuiApplication::palette();
        const QColor colour = mode == QIcon::Disabled ? palette.color(QPalette::Disabled, QPalette::ButtonText)
                              : (state == QIcon::On && m_use == IconUse::AccentButton) || mode == QIcon::Selected
                                  ? palette.color(QPalette::HighlightedText)
                                  : palette.color(QPalette::ButtonText);
        const QString key = QString("%1 %2 %3").arg(m_name, colour.name()).arg(size.width());
        QPixmap result;
        if (size.isEmpty() || QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QPainter painter(&result);
            QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1())).render(&painter);
        }
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_name;
    IconUse m_use;
};

} // namespace

QIcon themedIcon(const QString& name, IconUse use)
{
    return QIcon(new TintedSvg(name, use));
}

} // namespace sandbox

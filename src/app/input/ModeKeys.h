#pragma once

#include "app/Editor.h"

#include <QElapsedTimer>

class QKeyEvent;
class QWidget;

namespace sandbox {

/// The keys 1 to 4, anywhere in a window but a text field. A tap switches the mode. A key that is held while the
/// viewport is used switches only until it is let go.
class ModeKeys : public QObject {
    Q_OBJECT

public:
    ModeKeys(Editor& editor, QWidget& window, QWidget& viewport);

Q_SIGNALS:
    void modePicked();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool handleKey(const QWidget& receiver, const QKeyEvent& event);
    void returnIfDue();

    struct Hold {
        InteractionMode key;
        InteractionMode before;
        QElapsedTimer since;
        bool usedPointer = false;
        bool usedKeys = false;
    };

    Editor& m_editor;
    QWidget& m_window;
    QWidget& m_viewport;
    std::optional<Hold> m_hold;
    std::optional<InteractionMode> m_returnTo; ///< Once the present drag is over.
};

} // namespace sandbox

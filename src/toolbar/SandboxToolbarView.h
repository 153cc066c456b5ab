#pragma once

#include "state/SandboxToolbarState.h"

#include <QToolBar>

namespace sandbox {

/// The four mode buttons. They show the state and set it, and hold nothing of their own.
class SandboxToolbarView : public QToolBar {
    Q_OBJECT

public:
    explicit SandboxToolbarView(SandboxToolbarState& state, QWidget* parent = nullptr);

    static QString labelOf(InteractionMode mode);
    static QIcon iconOf(InteractionMode mode);
};

} // namespace sandbox

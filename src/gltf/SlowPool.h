#pragma once

#include <QThreadPool>

namespace sandbox {

/// For work that may take seconds. Painting converts images on Qt's global pool and waits for it, so a full one
/// would freeze the window.
inline QThreadPool* slowPool()
{
    static QThreadPool pool;
    return &pool;
}

} // namespace sandbox

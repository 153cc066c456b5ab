#pragma once

#include "document/Recovery.h"

#include <functional>

namespace sandbox {

/// Brings the recovery copy up to date when the editor is ended from outside: by SIGTERM, SIGHUP or SIGINT, or with
/// the desktop's session. There is one at a time.
class Lifeline : public QObject {
public:
    /// `finishEdits` puts into the document whatever the window shows beyond it.
    Lifeline(Recovery& recovery, std::function<void()> finishEdits);
    ~Lifeline() override;

    /// For a program that cannot go on: writes the document as it is, and touches no widget. For any thread.
    static void rescue();

private:
    void watchSignals();
    void keepWork();

    Recovery& m_recovery;
    std::function<void()> m_finishEdits;
};

} // namespace sandbox

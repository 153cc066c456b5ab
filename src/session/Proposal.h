#pragma once

#include "document/Transaction.h"
#include "physics/shapes/SolidCache.h"

#include <QObject>

namespace sandbox {

/// An edit that is shown but not made, such as a model under the pointer. What is shown is the very command that would
/// make it, run on a transaction that is then given up. For the GUI thread.
class Proposal : public QObject {
    Q_OBJECT

public:
    struct Picture {
        PlacedObjects placed;
        std::vector<ObjectId> objects;  ///< What the edit would select. Both are in ascending order.
        std::vector<ObjectId> clashing; ///< Those of them that overlap something, as far as is known yet.
    };

    void show(Transaction edit, const std::shared_ptr<physics::SolidCache>& solids);
    void withdraw();
    bool isShown() const { return m_draft.has_value(); }
    /// The edit on top of objects that may have moved since. Nothing if there is no edit.
    std::optional<Picture> over(PlacedObjects placed) const;

Q_SIGNALS:
    void changed();

private:
    struct Draft {
        Scene scene;
        PlacedObjects placed;
        ChangeSet changes;
        std::vector<ObjectId> objects;
        std::shared_ptr<physics::SolidCache> solids;
    };

    void askOverlaps();

    std::optional<Draft> m_draft;
    std::vector<ObjectId> m_clashing;
    bool m_isAsking = false;
    bool m_mustAskAgain = false;
};

} // namespace sandbox

#pragma once

#include "app/Editor.h"
#include "viewport/Overlay.h"

namespace sandbox {

/// Draws the colliders, centres of mass and joints of the objects nearest the eye. Shapes are fitted on a worker
/// thread, and appear as they become ready.
class PhysicsOverlay : public QObject {
    Q_OBJECT

public:
    explicit PhysicsOverlay(Editor& editor);

    void addTo(Overlay& overlay);

Q_SIGNALS:
    void changed();

private:
    struct Wire {
        std::shared_ptr<const Object> object; ///< What it was made for.
        std::vector<Vec3> ends;               ///< In the object's frame.
        std::optional<Vec3> centreOfMass;
    };
    using Wires = std::map<ObjectId, Wire>;

    std::vector<ObjectId> nearestInView() const;
    void fit(const std::vector<ObjectId>& objects);

    Editor& m_editor;
    Wires m_wires;
    bool m_isFitting = false;
    bool m_isForPreview = false;
};

} // namespace sandbox

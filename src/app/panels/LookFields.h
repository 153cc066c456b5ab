#pragma once

#include "app/Editor.h"
#include "commands/Looks.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QToolButton;

namespace sandbox {

class NumberField;

/// The Inspector's fields for the colours of the selection, and for the lights in it.
class LookFields : public QWidget {
    Q_OBJECT

public:
    explicit LookFields(Editor& editor);

    /// What is typed or picked from now on is meant for these nodes.
    void showNodes(const std::vector<NodeId>& nodes);

private:
    struct LightNumber {
        NumberField* field;
        double Light::*member;
        double unit; ///< Of the light, for one of the field.
    };

    void addLightFields(QFormLayout& form);
    void addNumber(QFormLayout& form, const char* name, const QString& label, double least, double most,
                   double Light::*member, double unit);
    void changeLights(const std::function<void(Light&)>& change);
    std::optional<Vec3> askColour(const Vec3& present);
    void showLights(const std::vector<NodeId>& lights);

    Editor& m_editor;
    std::vector<NodeId> m_nodes;
    std::vector<commands::SharedMaterial> m_materials;
    QWidget* m_colours;
    QList<QToolButton*> m_swatches;
    QWidget* m_light;
    QComboBox* m_type = nullptr;
    QToolButton* m_lightColour = nullptr;
    std::vector<LightNumber> m_numbers;
};

} // namespace sandbox

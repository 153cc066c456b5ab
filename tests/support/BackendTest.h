#pragma once

#include "support/Pictures.h"
#include "viewport/Snapshot.h"

#include <QObject>

namespace sandbox::test {

/// Runs each test of a derived class once on each backend, under Vulkan's validation. Only the first must be usable.
class BackendTest : public QObject {
    Q_OBJECT

protected:
    QString m_backend;
    std::optional<Snapshot> m_snapshot;

private:
    std::optional<VulkanValidation> m_validation;

private Q_SLOTS:
    void initTestCase_data() { addBackendRows(); }
    void initTestCase() { m_validation.emplace(); }
    void cleanupTestCase() { m_validation.reset(); }
    void init();
    void cleanup();
};

} // namespace sandbox::test

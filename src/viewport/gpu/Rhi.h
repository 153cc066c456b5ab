#pragma once

#include <QtGlobal>

#if QT_VERSION >= QT_VERSION_CHECK(6, 6, 0)
#include <rhi/qrhi.h>
#else
#include <private/qrhi_p.h>
#endif

#include "viewport/GraphicsError.h"

#include <memory>

namespace sandbox {

inline GraphicsError refusedByDriver()
{
    return GraphicsError(
        GraphicsError::tr("The graphics driver ran out of memory, or lacks a feature that the editor needs."));
}

/// Takes ownership of a new QRhi resource and creates it. Throws GraphicsError if the driver refuses.
template <typename Resource>
std::unique_ptr<Resource> created(Resource* resource)
{
    std::unique_ptr<Resource> owner(resource);
    if (!owner->create())
        throw refusedByDriver();
    return owner;
}

} // namespace sandbox

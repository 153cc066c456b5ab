#pragma once

namespace sandbox::physics {

/// Arranging uses the editor's roles and colliders; simulating uses only what the file says.
enum class Purpose { Arrange, Simulate };

} // namespace sandbox::physics

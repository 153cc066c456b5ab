// x is a line's cover of the pixel, and y that of the rim on both sides of it.
vec2 gridLines(vec2 cell, vec2 cellsPerPixel)
{
    // Pixels across a cell's narrower side. Both directions fade together, or a far floor would show stripes.
    const float faintest = 4.0;
    const float clearest = 16.0;
    vec2 away = abs(fract(cell + 0.5) - 0.5) / cellsPerPixel;
    float across = 1.0 / max(cellsPerPixel.x, cellsPerPixel.y);
    float shown = clamp((across - faintest) / (clearest - faintest), 0.0, 1.0);
    vec2 core = clamp(1.25 - away, 0.0, 1.0) * shown;
    vec2 rim = clamp(2.25 - away, 0.0, 1.0) * shown;
    return vec2(max(core.x, core.y), max(rim.x, rim.y) - max(core.x, core.y));
}

// The world's grid, as a colour and its opacity. Dark lines have light rims, so they show on any floor.
vec4 gridAt(vec3 place)
{
    vec2 cell = (place.xz + frame.ground.xz) / frame.ground.w;
    vec2 cellsPerPixel = max(sqrt(dFdx(cell) * dFdx(cell) + dFdy(cell) * dFdy(cell)) * frame.grid.y, 1e-7);
    vec2 cover = max(gridLines(cell, cellsPerPixel) * vec2(0.17, 0.08),
                     gridLines(cell * 0.1, cellsPerPixel * 0.1) * vec2(0.3, 0.12));
    return vec4(vec3(cover.y / (cover.x + cover.y + 1e-6)), (cover.x + cover.y) * frame.grid.x);
}

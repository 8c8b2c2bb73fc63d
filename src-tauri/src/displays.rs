//! Puts windows where they can be seen.

use tauri::{LogicalPosition, Manager, PhysicalPosition, Position, WebviewWindow, Window};

use crate::MAIN;

/// How far inside a display's corner a window is put, so that no rounding leaves it on the neighbour.
const INSET: f64 = 24.0;

/// A remembered size may be that of a larger display, since unplugged.
pub fn keep_inside(window: &Window) -> tauri::Result<()> {
    let Some(display) = window.current_monitor()? else {
        return Ok(());
    };
    let (size, room) = (window.inner_size()?, display.work_area().size);
    if !window.is_fullscreen()? && (size.width > room.width || size.height > room.height) {
        window.maximize()?;
    }
    Ok(())
}

/// Moves a window to the largest display that the Monitor is not using, which is probably the TV.
pub fn move_to_other(window: &WebviewWindow) -> tauri::Result<()> {
    let main = window.get_webview_window(MAIN);
    let Some(own) = main.map_or(Ok(None), |main| main.current_monitor())? else {
        return Ok(());
    };
    let other = (window.available_monitors()?.into_iter())
        .filter(|display| display.position() != own.position())
        .max_by_key(|display| display.size().width);
    other.map_or(Ok(()), |display| {
        let corner = display.work_area().position;
        window.set_position(inside(corner, display.scale_factor(), cfg!(windows)))
    })
}

/// Windows lays its displays out in pixels. The others use points, which Tauri reports in each display's own
/// scale but would read back in the scale of the window that is moved.
fn inside(corner: PhysicalPosition<i32>, scale: f64, laid_out_in_pixels: bool) -> Position {
    let (x, y) = (f64::from(corner.x), f64::from(corner.y));
    if laid_out_in_pixels {
        PhysicalPosition::new(x + INSET, y + INSET).into()
    } else {
        LogicalPosition::new(x / scale + INSET, y / scale + INSET).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scaled_tv_is_found_whatever_the_laptops_own_scale() {
        for laptop in [1.0, 1.25, 2.0] {
            let on_windows = inside(PhysicalPosition::new(1920, 0), 3.0, true);
            assert_eq!(on_windows.to_physical::<i32>(laptop).x, 1944);
            let on_macos = inside(PhysicalPosition::new(2880, 0), 2.0, false);
            assert_eq!(on_macos.to_logical::<i32>(laptop).x, 1464);
        }
    }
}

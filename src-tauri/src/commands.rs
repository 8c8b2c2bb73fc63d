//! Every command that a window can call. `build.rs` reads this list: those in `crate::table` are for
//! the table screen, and all others for the Monitor's window alone.

use tauri::ipc::Invoke;

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        crate::backups::back_up,
        crate::backups::restore,
        crate::backups::backups,
        crate::backups::backup_trouble,
        crate::backups::backup_folder,
        crate::backups::set_backup_folder,
        crate::backups::damage,
        crate::backups::recover,
        crate::chronicle::standings,
        crate::chronicle::chronicle_page,
        crate::chronicle::vp_chart,
        crate::chronicle::preview_export,
        crate::chronicle::export_journal,
        crate::house_rules::default_rules,
        crate::house_rules::import_rules,
        crate::house_rules::export_rules,
        crate::battle::mission_library,
        crate::battle::battle_mission,
        crate::battle::battles_fought,
        crate::battle::offer_secondaries,
        crate::battle::set_up_worth,
        crate::battle::read_pack,
        crate::play::play,
        crate::play::pull,
        crate::play::preview,
        crate::play::journal_before,
        crate::play::archive,
        crate::play::stakes,
        crate::play::search,
        crate::shelf::campaigns,
        crate::shelf::last_campaign,
        crate::shelf::create_campaign,
        crate::shelf::create_sample,
        crate::shelf::open_campaign,
        crate::shelf::close_campaign,
        crate::shelf::rename_campaign,
        crate::shelf::delete_campaign,
        crate::shelf::bring_back,
    ]
}

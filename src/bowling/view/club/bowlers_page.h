#pragma once

#include "bowling/store/history.h"
#include "bowling/view/club/club_page.h"

#include <memory>

namespace gamenight {
class RowsModel;
}

namespace gamenight::bowling {

namespace Ui {
class BowlersPage;
}

/// The club's list: add, rename, merge and retire bowlers.
class BowlersPage : public ClubPage
{
    Q_OBJECT

public:
    explicit BowlersPage(ClubDocument &club, QWidget *parent = nullptr);
    ~BowlersPage() override;

    [[nodiscard]] QString guidePage() const override;
    [[nodiscard]] QList<QAction *> editActions() const override { return {m_rename, m_merge, m_retire}; }
    void takeFocus() override;

private:
    void reload() override;
    void showBowlers();
    void showSelection();
    [[nodiscard]] std::vector<BowlerActivity> selectedBowlers() const;
    void addBowler();
    void renameSelected();
    void mergeSelected();
    void retireSelected();

    std::unique_ptr<Ui::BowlersPage> m_ui;
    RowsModel *m_model;
    std::vector<BowlerActivity> m_bowlers;
    QAction *m_rename;
    QAction *m_merge;
    QAction *m_retire;
    /// To be selected once the list has it.
    RecordId m_added = 0;
};

} // namespace gamenight::bowling

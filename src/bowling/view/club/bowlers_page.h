#pragma once

#include "bowling/store/history.h"
#include "bowling/view/club/club_page.h"

#include <memory>

class QStandardItemModel;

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

    [[nodiscard]] QString helpText() const override;
    void takeFocus() override;

private:
    void reload() override;
    void showBowlers();
    void updateButtons();
    [[nodiscard]] std::vector<BowlerActivity> selectedBowlers() const;
    void addBowler();
    void renameSelected();
    void mergeSelected();
    void retireSelected();

    std::unique_ptr<Ui::BowlersPage> m_ui;
    QStandardItemModel *m_model;
    std::vector<BowlerActivity> m_bowlers;
    /// Those that the search lets through, row for row.
    std::vector<BowlerActivity> m_shown;
    /// To be selected once the list has it.
    RecordId m_added = 0;
};

} // namespace gamenight::bowling

#pragma once

#include "common/view/rows_model.h"

#include <QDialog>

#include <memory>

namespace gamenight::bowling {

namespace Ui {
class RestoreDialog;
}

class ClubDocument;
struct BackupFile;

/// Offers the automatic backups by date, or any other file, and restores the one chosen.
class RestoreDialog : public QDialog
{
    Q_OBJECT

public:
    RestoreDialog(ClubDocument &club, QWidget *parent);
    ~RestoreDialog() override;

    void accept() override;

private:
    [[nodiscard]] static QString describe(const BackupFile &backup);
    void addChoice(const QString &text, const QString &path);
    void showChoices();
    void chooseOtherFile();

    std::unique_ptr<Ui::RestoreDialog> m_ui;
    ClubDocument &m_club;
    RowsModel *m_model;
    /// Each has its file's path for an id.
    QList<RowsModel::Row> m_choices;
};

} // namespace gamenight::bowling

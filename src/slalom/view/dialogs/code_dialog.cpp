#include "slalom/view/dialogs/code_dialog.h"

#include "ui_slalom_code_dialog.h"

namespace gamenight::slalom {

CodeDialog::CodeDialog(QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::CodeDialog>())
{
    m_ui->setupUi(this);
}

CodeDialog::~CodeDialog() = default;

void CodeDialog::accept()
{
    if (m_ui->problem->attempt([this] { m_course = CourseId::fromCode(m_ui->codeEdit->text()); })) {
        QDialog::accept();
        return;
    }
    m_ui->codeEdit->setAccessibleDescription(m_ui->problem->text());
    m_ui->codeEdit->setFocus();
    adjustSize();
}

} // namespace gamenight::slalom

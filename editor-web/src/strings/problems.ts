export const problemText = ({ message }: { message: string }): string => message;
